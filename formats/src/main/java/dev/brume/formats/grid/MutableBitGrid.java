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
        int gained = Long.bitCount(after) - Long.bitCount(before);
        page[slot] = after;
        page[COUNT] += gained;
        count += gained;
        if (page[COUNT] == 0 || page[COUNT] == full[COUNT]) {
            pages[index] = page[COUNT] == 0 ? CLEAR : full;
            if (spare.size() < MAX_SPARE_PAGES) {
                spare.push(page);
            }
        }
        return before ^ after;
    }

    /** Sets or clears every cell. */
    public void fill(boolean value) {
        for (int i = 0; i < pages.length; i++) {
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
        System.arraycopy(shared, 0, page, 0, page.length);
        return page;
    }

    private static int slot(int blockX, int blockY) {
        return (blockY & 7) << 3 | (blockX & 7);
    }
}
