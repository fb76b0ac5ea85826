package dev.brume.pipeline.analysis;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.LevelSettings;
import dev.brume.runtime.sight.SightCaster;
import dev.brume.runtime.sight.Viewpoint;
import dev.brume.runtime.sight.VisibleCells;
import java.util.Arrays;

/**
 * Casts sight from every cell of a set, a block of viewers at a time, and counts how often each cell is seen. At most
 * 64 viewers are counted together, so a count is a byte, and one addition counts a whole column of a block.
 */
final class SightSweep {
    /** Words of counts for a block: one for each column, with a byte for each row. */
    static final int COLUMNS = 8;

    private final SightCaster caster;
    private final VisibleCells seen = new VisibleCells();
    private final int radius;

    /** How many blocks beyond their own the viewers of a block can see. */
    private final int margin;

    private final int side;
    private final long[] counts;

    /** For each viewer of a block, the square of blocks around it. */
    private final long[] views;

    /** Receives counts for a row of blocks, on any thread, but for one row on only one thread at a time. */
    @FunctionalInterface
    interface Sink {
        /** Cell (x, y) of the block was seen as often as byte y of {@code counts[offset + x]} says. */
        void add(int blockX, int blockY, long[] counts, int offset);
    }

    private SightSweep(FogLayers layers, LevelSettings settings, int radius) {
        caster = new SightCaster(layers, settings);
        this.radius = radius;
        margin = (radius + 7) >> 3;
        side = 2 * margin + 1;
        views = new long[side * side * 64];
        counts = new long[side * side * COLUMNS];
    }

    static void run(
            String title,
            FogLayers layers,
            LevelSettings settings,
            BitGrid viewers,
            int radius,
            Workers workers,
            Sink sink) {
        Object[] rowLocks = new Object[viewers.blocksHigh()];
        Arrays.setAll(rowLocks, row -> new Object());
        int pagesWide = (viewers.width() + 63) >> 6;
        workers.run(title, pagesWide * ((viewers.height() + 63) >> 6), () -> {
            SightSweep sweep = new SightSweep(layers, settings, radius);
            return page -> {
                for (int slot = 0; slot < 64; slot++) {
                    int blockX = page % pagesWide * 8 + (slot & 7);
                    int blockY = page / pagesWide * 8 + (slot >> 3);
                    long cells = viewers.block(blockX, blockY);
                    if (cells != 0) {
                        workers.checkCancelled();
                        sweep.castFrom(blockX, blockY, cells);
                        sweep.drain(blockX, blockY, rowLocks, sink);
                    }
                }
            };
        });
    }

    /** Returns the cells of a block whose counts, as a {@link Sink} gets them, are not zero. */
    static long seenCells(long[] counts, int offset) {
        long cells = 0;
        for (int x = 0; x < COLUMNS; x++) {
            // A count is at most 64, so adding 127 sets the top bit of its byte unless it is zero.
            cells |= ((counts[offset + x] + 127 * Blocks.FIRST_COLUMN) >>> 7 & Blocks.FIRST_COLUMN) << x;
        }
        return cells;
    }

    private void castFrom(int blockX, int blockY, long viewers) {
        int viewer = 0;
        for (long left = viewers; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            caster.cast(new Viewpoint(blockX * 8 + (bit & 7), blockY * 8 + (bit >> 3), radius), seen);
            keep(viewer++ * side * side, blockX - margin, blockY - margin);
        }
        Arrays.fill(views, viewer * side * side, ((viewer + 3) & ~3) * side * side, 0);
        for (int block = 0; block < side * side; block++) {
            count(block, viewer);
        }
    }

    private void keep(int offset, int firstX, int firstY) {
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                views[offset + row * side + column] = seen.block(firstX + column, firstY + row);
            }
        }
    }

    /** Adds up one block of each view with carry-save adders, so that only every fourth view touches the counts. */
    private void count(int block, int viewers) {
        int stride = side * side;
        long ones = 0;
        long twos = 0;
        for (int at = block; at < viewers * stride; at += 4 * stride) {
            long first = majority(ones, views[at], views[at + stride]);
            ones ^= views[at] ^ views[at + stride];
            long second = majority(ones, views[at + 2 * stride], views[at + 3 * stride]);
            ones ^= views[at + 2 * stride] ^ views[at + 3 * stride];
            add(block, majority(twos, first, second), 2);
            twos ^= first ^ second;
        }
        add(block, twos, 1);
        add(block, ones, 0);
    }

    private void add(int block, long cells, int power) {
        for (int x = 0; x < COLUMNS; x++) {
            counts[block * COLUMNS + x] += (cells >>> x & Blocks.FIRST_COLUMN) << power;
        }
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | (c & (a ^ b));
    }

    private void drain(int blockX, int blockY, Object[] rowLocks, Sink sink) {
        for (int row = Math.max(0, margin - blockY); row < Math.min(side, rowLocks.length + margin - blockY); row++) {
            synchronized (rowLocks[blockY - margin + row]) {
                for (int column = 0; column < side; column++) {
                    int at = (row * side + column) * COLUMNS;
                    if (seenCells(counts, at) != 0) {
                        sink.add(blockX - margin + column, blockY - margin + row, counts, at);
                    }
                }
            }
        }
        Arrays.fill(counts, 0);
    }
}
