package dev.brume.runtime.block;

import java.util.Arrays;

/** An {@code int} for each block, 0 at first. Only pages that have been written take storage. */
public final class BlockTable {
    private final int[] starts;

    /** Sixty-four values a page, after one page of zeros that stands for all the unwritten ones. */
    private int[] values;

    private int used = 64;

    /** Creates a table of zeros. */
    public BlockTable(Pages pages) {
        starts = new int[pages.count()];
        values = new int[64 * (1 + Math.min(pages.count(), 256))];
    }

    /** Returns a block's value. */
    public int get(int page, int slot) {
        return values[starts[page] + slot];
    }

    /** Sets a block's value. */
    public void set(int page, int slot, int value) {
        if (starts[page] == 0) {
            if (used == values.length) {
                values = Arrays.copyOf(values, Math.min(used * 2, 64 * (1 + starts.length)));
            }
            starts[page] = used;
            used += 64;
        }
        values[starts[page] + slot] = value;
    }
}
