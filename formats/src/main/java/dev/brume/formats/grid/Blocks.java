package dev.brume.formats.grid;

/** Bit arithmetic on an 8x8 block of cells held in one {@code long}, a byte to a row. */
public final class Blocks {
    /** The cells of a block's left column. */
    public static final long FIRST_COLUMN = 0x0101010101010101L;

    /** The cells of a block's right column. */
    public static final long LAST_COLUMN = FIRST_COLUMN << 7;

    private Blocks() {}

    /** Returns the bit of cell (x, y) within its block. */
    public static long bit(int x, int y) {
        return 1L << ((y & 7) << 3 | (x & 7));
    }

    /** Returns a word with bits {@code from} to {@code to} set, both inclusive and in 0..63. */
    public static long span(int from, int to) {
        return (-1L << from) & (-1L >>> (63 - to));
    }

    /** Returns 1 if any cell is set and 0 if none is, without a branch. */
    public static long oneIfAny(long cells) {
        return (cells | -cells) >>> 63;
    }

    /** Returns some cells together with their four neighbours, as far as those lie in the same block. */
    public static long withNeighbours(long cells) {
        return cells | cells << 8 | cells >>> 8 | (cells & ~LAST_COLUMN) << 1 | (cells & ~FIRST_COLUMN) >>> 1;
    }

    /** Returns a block with its rows and columns exchanged. */
    public static long transpose(long cells) {
        long swap = (cells ^ (cells >>> 7)) & 0x00AA00AA00AA00AAL;
        cells ^= swap ^ (swap << 7);
        swap = (cells ^ (cells >>> 14)) & 0x0000CCCC0000CCCCL;
        cells ^= swap ^ (swap << 14);
        swap = (cells ^ (cells >>> 28)) & 0x00000000F0F0F0F0L;
        return cells ^ swap ^ (swap << 28);
    }

    /** Returns the 8x8 cells that start at (x, y), each from 0 to 7, in the first of 2x2 blocks. */
    public static long window(long topLeft, long topRight, long bottomLeft, long bottomRight, int x, int y) {
        long left = topLeft >>> (y * 8) | bottomLeft << 1 << ~(y * 8);
        long right = topRight >>> (y * 8) | bottomRight << 1 << ~(y * 8);
        long fromLeft = (0xFF >> x) * FIRST_COLUMN;
        return (left >>> x & fromLeft) | (right << (8 - x) & ~fromLeft);
    }

    /** Returns the cells of a block that lie in a rectangle of cells, whose bounds are all inclusive. */
    public static long rectangle(int blockX, int blockY, int left, int top, int right, int bottom) {
        int firstColumn = Math.max(left - blockX * 8, 0);
        int lastColumn = Math.min(right - blockX * 8, 7);
        int firstRow = Math.max(top - blockY * 8, 0);
        int lastRow = Math.min(bottom - blockY * 8, 7);
        if (firstColumn > lastColumn || firstRow > lastRow) {
            return 0;
        }
        return (span(firstColumn, lastColumn) * FIRST_COLUMN) & span(firstRow * 8, lastRow * 8 + 7);
    }
}
