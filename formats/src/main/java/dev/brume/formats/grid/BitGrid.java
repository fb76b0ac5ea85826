package dev.brume.formats.grid;

/**
 * A read-only view of one bit a cell. Cells count from the top left. They are stored as 8x8 blocks of one {@code long},
 * in which cell (x, y) is bit {@code (y % 8) * 8 + x % 8}, and blocks are grouped in pages of 64x64 cells. Everything
 * off the grid reads as clear.
 */
public sealed interface BitGrid permits MutableBitGrid {
    /** Returns the width in cells. */
    int width();

    /** Returns the height in cells. */
    int height();

    /** Returns the width in blocks, rounded up. */
    default int blocksWide() {
        return (width() + 7) >> 3;
    }

    /** Returns the height in blocks, rounded up. */
    default int blocksHigh() {
        return (height() + 7) >> 3;
    }

    /** Returns whether a cell is set, in constant time. */
    boolean get(int x, int y);

    /** Returns the cells of a block. */
    long block(int blockX, int blockY);

    /** Returns the bits of a block that lie on the grid. */
    long cellsOnGrid(int blockX, int blockY);

    /** Returns whether no cell of a page is set, in constant time. */
    boolean isPageClear(int pageX, int pageY);

    /** Returns whether every cell of a page that lies on the grid is set, in constant time. */
    boolean isPageFull(int pageX, int pageY);

    /** Returns the number of set cells, in constant time. */
    long count();

    /** Returns the number of set cells in a page, in constant time. */
    int countInPage(int pageX, int pageY);

    /** Returns a number that changes whenever a cell of a page may have, so that a cache can tell what is stale. */
    int pageRevision(int pageX, int pageY);

    /** Returns whether any cell of a rectangle is set. Its bounds are all inclusive, and may lie off the grid. */
    boolean anyIn(int left, int top, int right, int bottom);

    /** Returns an independent copy. */
    MutableBitGrid copy();
}
