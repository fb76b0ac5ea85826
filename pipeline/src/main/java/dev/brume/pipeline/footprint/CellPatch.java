package dev.brume.pipeline.footprint;

/** A reusable rectangle of fog cells whose top left is that of a block. */
final class CellPatch {
    private final BitRows rows = new BitRows();
    int firstBlockX;
    int firstBlockY;
    int lastBlockX;
    int lastBlockY;

    /** Leaves no cells, and block bounds that add nothing to a union. */
    void clear() {
        firstBlockX = Integer.MAX_VALUE;
        firstBlockY = Integer.MAX_VALUE;
        lastBlockX = Integer.MIN_VALUE;
        lastBlockY = Integer.MIN_VALUE;
    }

    /** Clears, and makes room for a rectangle of cells whose bounds are all inclusive. */
    void reset(int left, int top, int right, int bottom) {
        firstBlockX = left >> 3;
        firstBlockY = top >> 3;
        lastBlockX = right >> 3;
        lastBlockY = bottom >> 3;
        rows.reset((lastBlockX - firstBlockX + 1) * 8, (lastBlockY - firstBlockY + 1) * 8);
    }

    void set(int x, int y) {
        rows.set(x - firstBlockX * 8, y - firstBlockY * 8);
    }

    /** Returns the cells of any block. */
    long block(int blockX, int blockY) {
        if (blockX < firstBlockX || blockX > lastBlockX || blockY < firstBlockY || blockY > lastBlockY) {
            return 0;
        }
        int column = blockX - firstBlockX;
        int at = (blockY - firstBlockY) * 8 * rows.stride + (column >> 3);
        long cells = 0;
        for (int y = 0; y < 8; y++) {
            cells |= (rows.words[at + y * rows.stride] >>> (column * 8) & 0xFF) << (y * 8);
        }
        return cells;
    }

    /** Wherever two cells touch only at a corner, which sight would pass, sets the left one of the other two. */
    void closeCorners() {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int y = 0; y + 1 < rows.height; y++) {
                for (int word = 0; word < rows.stride; word++) {
                    int at = y * rows.stride + word;
                    long upper = rows.words[at];
                    long lower = rows.words[at + rows.stride];
                    long corners = (upper ^ lower)
                            & (upper ^ rows.rightNeighbours(word, y))
                            & (lower ^ rows.rightNeighbours(word, y + 1));
                    rows.words[at] |= corners;
                    rows.words[at + rows.stride] |= corners;
                    changed |= corners != 0;
                }
            }
        }
    }
}
