package dev.brume.pipeline.tiled;

/** Tiles that a file lists as numbers: CSV, {@code <tile>} elements or a JSON list. Each is kept seven bits a byte. */
final class ListedTiles extends TileData {
    private static final int NO_DIGITS = -1;

    private int count;
    private long pending = NO_DIGITS;

    void add(int tile) {
        reserve(5);
        put(tile);
    }

    @Override
    void append(char[] text, int start, int end) {
        reserve(end - start + 5);
        long number = pending;
        for (int i = start; i < end; i++) {
            char next = text[i];
            if (next >= '0' && next <= '9') {
                number = Math.max(number, 0) * 10 + (next - '0');
                if (number > 0xffff_ffffL) {
                    throw new IllegalArgumentException("tile " + (count + 1) + " of the CSV data does not fit 32 bits");
                }
            } else if (next != ',' && next > ' ') {
                throw new IllegalArgumentException("the CSV data has \"" + next + "\" at its tile " + (count + 1)
                        + ", but must have only whole numbers and commas");
            } else if (number != NO_DIGITS) {
                put((int) number);
                number = NO_DIGITS;
            }
        }
        pending = number;
    }

    @Override
    void finish() {
        if (pending != NO_DIGITS) {
            add((int) pending);
        }
    }

    @Override
    Cursor open(String compression, int expected) {
        if (count != expected) {
            throw new IllegalArgumentException("the data has " + count + " tiles, but must have " + expected);
        }
        return new Cursor() {
            private int position;

            @Override
            public void read(int[] tiles, int wanted) {
                byte[] source = bytes;
                int at = position;
                for (int i = 0; i < wanted; i++) {
                    int part = source[at++];
                    int tile = part & 0x7f;
                    for (int shift = 7; part < 0; shift += 7) {
                        part = source[at++];
                        tile |= (part & 0x7f) << shift;
                    }
                    tiles[i] = tile;
                }
                position = at;
            }
        };
    }

    private void put(int tile) {
        int rest = tile;
        while ((rest & ~0x7f) != 0) {
            bytes[length++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[length++] = (byte) rest;
        count++;
    }
}
