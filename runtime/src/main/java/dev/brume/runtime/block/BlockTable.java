package dev.brume.runtime.block;

import java.util.Arrays;

/**
 * A number for each block, at first 0. A page takes storage once it is written to, in an array of its own: one array for
 * them all would be so large that growing it could fail in a small heap.
 */
public final class BlockTable {
    private static final int[] ZEROS = new int[64];

    private final int[][] pages;

    /** Creates a table of zeros. */
    public BlockTable(Pages pages) {
        this.pages = new int[pages.count()][];
        Arrays.fill(this.pages, ZEROS);
    }

    /** Returns the number of a block. */
    public int get(int page, int slot) {
        return pages[page][slot];
    }

    /** Changes the number of a block. */
    public void set(int page, int slot, int value) {
        if (pages[page] == ZEROS) {
            pages[page] = new int[64];
        }
        pages[page][slot] = value;
    }
}
