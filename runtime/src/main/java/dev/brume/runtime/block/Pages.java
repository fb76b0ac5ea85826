package dev.brume.runtime.block;

/**
 * Numbers the 64x64 pages of a map row by row. A set of a page's blocks is one {@code long}, laid out as the cells of a
 * block are; a block's bit in it is its <em>slot</em>.
 *
 * @param wide the map's width in pages
 * @param high its height in pages
 */
public record Pages(int wide, int high) {
    /** Returns the pages of a map of this size in cells. */
    public static Pages covering(int width, int height) {
        return new Pages((width + 63) >> 6, (height + 63) >> 6);
    }

    /** Returns a block's place in its page. */
    public static int slot(int blockX, int blockY) {
        return (blockY & 7) << 3 | (blockX & 7);
    }

    /** Returns the column on the map of the first of some blocks of a page. */
    public static int firstBlockX(int pageX, long slots) {
        return pageX * 8 + (Long.numberOfTrailingZeros(slots) & 7);
    }

    /** Returns the row on the map of the first of some blocks of a page. */
    public static int firstBlockY(int pageY, long slots) {
        return pageY * 8 + (Long.numberOfTrailingZeros(slots) >> 3);
    }

    /** Returns the number of pages. */
    public int count() {
        return wide * high;
    }

    /** Returns whether a page is on the map. */
    public boolean has(int pageX, int pageY) {
        return pageX >= 0 && pageX < wide && pageY >= 0 && pageY < high;
    }

    /** Returns the number of a page on the map. */
    public int at(int pageX, int pageY) {
        return pageY * wide + pageX;
    }

    /** Returns the number of the page that holds a block. */
    public int ofBlock(int blockX, int blockY) {
        return at(blockX >> 3, blockY >> 3);
    }

    /** Returns a page's column. */
    public int x(int page) {
        return page % wide;
    }

    /** Returns a page's row. */
    public int y(int page) {
        return page / wide;
    }

    /** Visits some of a page's blocks. */
    public void visit(int page, long slots, BlockVisitor visitor) {
        int pageX = x(page);
        int pageY = y(page);
        for (; slots != 0; slots &= slots - 1) {
            visitor.visit(firstBlockX(pageX, slots), firstBlockY(pageY, slots));
        }
    }
}
