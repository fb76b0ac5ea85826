package dev.brume.formats.grid;

import dev.brume.formats.Limits;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link BitGrid} that can be changed. A page that is all clear or all set takes no storage of its own. */
public final class MutableBitGrid implements BitGrid {
    /** A page holds its 64 blocks row by row, and then the number of its set cells. */
    private static final int COUNT = 64;

    private static final long[] CLEAR = new long[COUNT + 1];
    private static final int MAX_SPARE_PAGES = 256;

    private final int width;
    private final int height;
    private final int pagesWide;
    private final int pagesHigh;
    private final long[][] pages;
    private final int[] revisions;

    /** The shared all-set pages: inner, right edge, bottom edge and corner. */
    private final long[][] fullPages = new long[4][];

    /** Pages that became uniform, kept so that a moving patch of cells allocates nothing. */
    private final ArrayDeque<long[]> spare = new ArrayDeque<>();

    private long count;

    /** Creates a grid with every cell clear. */
    public MutableBitGrid(int width, int height) {
        this.width = Limits.checkRange("the width in cells", width, 1, Limits.MAX_CELLS);
        this.height = Limits.checkRange("the height in cells", height, 1, Limits.MAX_CELLS);
        pagesWide = (width + 63) >> 6;
        pagesHigh = (height + 63) >> 6;
        pages = new long[pagesWide * pagesHigh][];
        revisions = new int[pages.length];
        Arrays.fill(pages, CLEAR);
        for (int kind = 0; kind < 4; kind++) {
            fullPages[kind] = makeFullPage((kind & 1) * (pagesWide - 1), (kind >> 1) * (pagesHigh - 1));
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public boolean get(int x, int y) {
        return (block(x >> 3, y >> 3) & Blocks.bit(x, y)) != 0;
    }

    @Override
    public long block(int blockX, int blockY) {
        return page(blockX >> 3, blockY >> 3)[slot(blockX, blockY)];
    }

    @Override
    public long cellsOnGrid(int blockX, int blockY) {
        return hasPage(blockX >> 3, blockY >> 3) ? fullPage(blockX >> 3, blockY >> 3)[slot(blockX, blockY)] : 0;
    }

    @Override
    public boolean isPageClear(int pageX, int pageY) {
        return page(pageX, pageY) == CLEAR;
    }

    @Override
    public boolean isPageFull(int pageX, int pageY) {
        return page(pageX, pageY) == fullPage(pageX, pageY);
    }

    @Override
    public long count() {
        return count;
    }

    @Override
    public int countInPage(int pageX, int pageY) {
        return (int) page(pageX, pageY)[COUNT];
    }

    @Override
    public int pageRevision(int pageX, int pageY) {
        return hasPage(pageX, pageY) ? revisions[pageY * pagesWide + pageX] : 0;
    }

    @Override
    public boolean anyIn(int left, int top, int right, int bottom) {
        int x0 = Math.max(left, 0);
        int y0 = Math.max(top, 0);
        int x1 = Math.min(right, width - 1);
        int y1 = Math.min(bottom, height - 1);
        for (int pageY = y0 >> 6; pageY <= y1 >> 6; pageY++) {
            for (int pageX = x0 >> 6; pageX <= x1 >> 6; pageX++) {
                long[] page = page(pageX, pageY);
                long slots = page == CLEAR ? 0 : Blocks.rectangle(pageX, pageY, x0 >> 3, y0 >> 3, x1 >> 3, y1 >> 3);
                for (; slots != 0; slots &= slots - 1) {
                    int slot = Long.numberOfTrailingZeros(slots);
                    long cells = Blocks.rectangle(pageX * 8 + (slot & 7), pageY * 8 + (slot >> 3), x0, y0, x1, y1);
                    if ((page[slot] & cells) != 0) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    @Override
    public MutableBitGrid copy() {
        MutableBitGrid copy = new MutableBitGrid(width, height);
        for (int i = 0; i < pages.length; i++) {
            if (isPageFull(i % pagesWide, i / pagesWide)) {
                copy.pages[i] = copy.fullPage(i % pagesWide, i / pagesWide);
            } else if (pages[i] != CLEAR) {
                copy.pages[i] = pages[i].clone();
            }
        }
        copy.count = count;
        return copy;
    }

    /**
     * Sets or clears a cell.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public void set(int x, int y, boolean value) {
        Limits.checkRange("x", x, 0, width - 1);
        Limits.checkRange("y", y, 0, height - 1);
        long block = block(x >> 3, y >> 3);
        setBlock(x >> 3, y >> 3, value ? block | Blocks.bit(x, y) : block & ~Blocks.bit(x, y));
    }

    /** Replaces a block, dropping the bits that are off the grid, and returns the bits that changed. */
    public long setBlock(int blockX, int blockY, long cells) {
        int pageX = blockX >> 3;
        int pageY = blockY >> 3;
        if (!hasPage(pageX, pageY)) {
            return 0;
        }
        int index = pageY * pagesWide + pageX;
        int slot = slot(blockX, blockY);
        long[] page = pages[index];
        long[] full = fullPage(pageX, pageY);
        long before = page[slot];
        long after = cells & full[slot];
        if (before == after) {
            return 0;
        }
        if (page == CLEAR || page == full) {
            page = pages[index] = privateCopy(page);
        }
        page[slot] = after;
        recount(index, page, full, Long.bitCount(after) - Long.bitCount(before));
        return before ^ after;
    }

    /**
     * Sets cells in whole rows of a page's blocks, several times faster than a block at a time.
     *
     * @param blocks has eight blocks for the page's row {@code firstRow} at {@code at}, and those of each later row
     *     {@code stride} further on
     * @return the rows that changed, as a byte of ones each
     */
    public long addRows(int pageX, int pageY, int firstRow, int lastRow, long[] blocks, int at, int stride) {
        if (!hasPage(pageX, pageY) || isPageFull(pageX, pageY)) {
            return 0;
        }
        int index = pageY * pagesWide + pageX;
        long[] full = fullPage(pageX, pageY);
        long[] page = pages[index];
        if (page == CLEAR) {
            page = pages[index] = privateCopy(page);
        }
        long changed = 0;
        int gained = 0;
        for (int slot = firstRow * 8; slot >> 3 <= lastRow; slot += 8, at += stride) {
            int inRow = 0;
            for (int i = 0; i < 8; i++) {
                inRow += Long.bitCount(blocks[at + i] & ~page[slot + i]);
                page[slot + i] |= blocks[at + i];
            }
            gained += inRow;
            changed |= (-inRow >> 31 & 0xFFL) << slot;
        }
        if (full[COUNT] != 64 * 64) {
            for (int slot = firstRow * 8; slot < lastRow * 8 + 8; slot++) {
                gained -= Long.bitCount(page[slot] & ~full[slot]);
                page[slot] &= full[slot];
            }
        }
        recount(index, page, full, gained);
        return changed;
    }

    /** Sets or clears every cell. */
    public void fill(boolean value) {
        for (int i = 0; i < pages.length; i++) {
            revisions[i]++;
            pages[i] = value ? fullPage(i % pagesWide, i / pagesWide) : CLEAR;
        }
        count = value ? (long) width * height : 0;
    }

    /** Two grids are equal when they have the same size and cells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MutableBitGrid grid
                && width == grid.width
                && height == grid.height
                && Arrays.deepEquals(pages, grid.pages);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(pages);
    }

    @Override
    public String toString() {
        return width + "x" + height + " grid with " + count + " cells set";
    }

    /** Counts the cells that a private page gained, and gives the page up if it has become uniform. */
    private void recount(int index, long[] page, long[] full, int gained) {
        revisions[index]++;
        page[COUNT] += gained;
        count += gained;
        if (page[COUNT] == 0 || page[COUNT] == full[COUNT]) {
            pages[index] = page[COUNT] == 0 ? CLEAR : full;
            if (spare.size() < MAX_SPARE_PAGES) {
                spare.push(page);
            }
        }
    }

    private boolean hasPage(int pageX, int pageY) {
        return pageX >= 0 && pageX < pagesWide && pageY >= 0 && pageY < pagesHigh;
    }

    private long[] page(int pageX, int pageY) {
        return hasPage(pageX, pageY) ? pages[pageY * pagesWide + pageX] : CLEAR;
    }

    private long[] fullPage(int pageX, int pageY) {
        return fullPages[(pageX == pagesWide - 1 ? 1 : 0) | (pageY == pagesHigh - 1 ? 2 : 0)];
    }

    private long[] makeFullPage(int pageX, int pageY) {
        long[] page = new long[COUNT + 1];
        for (int slot = 0; slot < COUNT; slot++) {
            page[slot] = Blocks.rectangle(pageX * 8 + (slot & 7), pageY * 8 + (slot >> 3), 0, 0, width - 1, height - 1);
            page[COUNT] += Long.bitCount(page[slot]);
        }
        return page;
    }

    private long[] privateCopy(long[] shared) {
        long[] page = spare.poll();
        if (page == null) {
            return shared.clone();
        }
        if (shared != CLEAR || page[COUNT] != 0) {
            System.arraycopy(shared, 0, page, 0, page.length);
        }
        return page;
    }

    private static int slot(int blockX, int blockY) {
        return (blockY & 7) << 3 | (blockX & 7);
    }
}
