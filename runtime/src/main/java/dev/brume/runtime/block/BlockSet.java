package dev.brume.runtime.block;

import dev.brume.formats.grid.Blocks;

/** Blocks that wait for some work. Emptying the set costs in proportion to what is in it. */
public final class BlockSet {
    private final Pages pages;
    private final long[] slots;
    private final int[] occupied;
    private int size;

    /** Creates an empty set. */
    public BlockSet(Pages pages) {
        this.pages = pages;
        slots = new long[pages.count()];
        occupied = new int[pages.count()];
    }

    /** Adds a block of the map. */
    public void add(int blockX, int blockY) {
        addInPage(pages.ofBlock(blockX, blockY), 1L << Pages.slot(blockX, blockY));
    }

    /** Adds some of a page's blocks. */
    public void addInPage(int page, long blocks) {
        if (slots[page] == 0 && blocks != 0) {
            occupied[size++] = page;
        }
        slots[page] |= blocks;
    }

    /** Adds every block of another set. */
    public void addAll(BlockSet other) {
        for (int i = 0; i < other.size; i++) {
            addInPage(other.occupied[i], other.slots[other.occupied[i]]);
        }
    }

    /** Returns whether no block is in the set. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Visits every block. */
    public void forEach(BlockVisitor visitor) {
        for (int i = 0; i < size; i++) {
            pages.visit(occupied[i], slots[occupied[i]], visitor);
        }
    }

    /** Visits those in a rectangle of the map's blocks, bounds included, walking the smaller of it and the set. */
    public void forEachWithin(int left, int top, int right, int bottom, BlockVisitor visitor) {
        int wide = (right >> 3) - (left >> 3) + 1;
        int spanned = wide * ((bottom >> 3) - (top >> 3) + 1);
        for (int i = 0; i < Math.min(size, spanned); i++) {
            int page = size < spanned ? occupied[i] : pages.at((left >> 3) + i % wide, (top >> 3) + i / wide);
            long within = Blocks.rectangle(pages.x(page), pages.y(page), left, top, right, bottom);
            pages.visit(page, slots[page] & within, visitor);
        }
    }

    /** Empties the set. */
    public void clear() {
        while (size > 0) {
            slots[occupied[--size]] = 0;
        }
    }
}
