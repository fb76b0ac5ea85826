package dev.brume.runtime.sight;

import dev.brume.formats.grid.Blocks;
import dev.brume.runtime.block.BlockSet;
import dev.brume.runtime.block.BlockTable;
import dev.brume.runtime.block.BlockVisitor;
import dev.brume.runtime.block.Pages;

/**
 * The cells that any of many eyes see, kept so that a move costs no more for the others that stand near. A block that some
 * eye sees whole is <em>lit</em>, and only the number of such eyes is kept: in an army that is most blocks, and moves skip
 * them. The other blocks have a count for each cell. For one thread at a time.
 */
public final class Coverage {
    private final Pages pages;
    private final Counters counters;
    private final BlockTable eyesSeeingWhole;
    private final BlockSet changed;

    /** The lit blocks of each page, with a border of one page all round. */
    private final long[] lit;

    /** Blocks that lost the last eye to see them whole. They stay lit until {@link #settle}. */
    private final BlockSet dimmed;

    private final BlockVisitor recountIfDim = this::recountIfDim;
    private final BlockVisitor recount;

    /**
     * Starts with no eye.
     *
     * @param changed receives the blocks for which {@link #seen} may have changed
     * @param recount must {@link #add} what each counted eye sees of a block
     */
    public Coverage(Pages pages, BlockSet changed, BlockVisitor recount) {
        this.pages = pages;
        this.changed = changed;
        this.recount = recount;
        counters = new Counters(pages);
        eyesSeeingWhole = new BlockTable(pages);
        dimmed = new BlockSet(pages);
        lit = new long[(pages.wide() + 2) * (pages.high() + 2)];
    }

    /** Returns the cells of a block of the map that some eye sees. */
    public long seen(int blockX, int blockY) {
        return isLit(blockX, blockY)
                ? -1L
                : counters.notZero(pages.ofBlock(blockX, blockY), Pages.slot(blockX, blockY));
    }

    /** Counts {@code next} in place of {@code counted}, and copies it there. Call {@link #settle} after the last one. */
    public void replace(VisibleCells counted, VisibleCells next) {
        int left = Math.min(counted.blockX, next.blockX);
        int top = Math.min(counted.blockY, next.blockY);
        if (counted.side == next.side
                && next.side != 0
                && next.side + Math.max(Math.abs(counted.blockX - next.blockX), Math.abs(counted.blockY - next.blockY))
                        <= 8) {
            replaceInWindow(counted, next, left, top);
        } else {
            replaceAnywhere(counted, next);
        }
        counted.copyFrom(next);
    }

    /** Counts the cells that one eye sees of a block that is being counted afresh. */
    public void add(int blockX, int blockY, long cells) {
        step(blockX, blockY, 0, cells);
    }

    /** Counts afresh the blocks that are no longer lit. */
    public void settle() {
        dimmed.forEach(recountIfDim);
        dimmed.clear();
    }

    /** Both squares lie in the 8x8 blocks from (left, top), so a word says which of those need any work. */
    private void replaceInWindow(VisibleCells counted, VisibleCells next, int left, int top) {
        int countedShift = (counted.blockY - top) * 8 + counted.blockX - left;
        int nextShift = (next.blockY - top) * 8 + next.blockX - left;
        long whole = next.wholeBlocks() << nextShift;
        countWhole(left, top, counted.wholeBlocks() << countedShift ^ whole, whole);
        long touched = counted.touchedBlocks() << countedShift | next.touchedBlocks() << nextShift;
        for (long slots = touched & ~litWindow(left, top); slots != 0; slots &= slots - 1) {
            int slot = Long.numberOfTrailingZeros(slots);
            long before = counted.touchedBlock(slot - countedShift);
            step(left + (slot & 7), top + (slot >> 3), before, next.touchedBlock(slot - nextShift));
        }
    }

    private void replaceAnywhere(VisibleCells counted, VisibleCells next) {
        countWhole(next.blockX, next.blockY, next.wholeBlocks(), -1L);
        countWhole(counted.blockX, counted.blockY, counted.wholeBlocks(), 0);
        for (int y = next.blockY; y < next.blockY + next.side; y++) {
            for (int x = next.blockX; x < next.blockX + next.side; x++) {
                stepUnlessLit(x, y, counted.block(x, y), next.block(x, y));
            }
        }
        for (int y = counted.blockY; y < counted.blockY + counted.side; y++) {
            for (int x = counted.blockX; x < counted.blockX + counted.side; x++) {
                if (!next.spans(x, y)) {
                    stepUnlessLit(x, y, counted.block(x, y), 0);
                }
            }
        }
    }

    /** Adds an eye to those of some blocks of a window that are in {@code up}, and takes one from the rest. */
    private void countWhole(int left, int top, long slots, long up) {
        for (; slots != 0; slots &= slots - 1) {
            int blockX = left + Pages.firstBlockX(0, slots);
            int blockY = top + Pages.firstBlockY(0, slots);
            int page = pages.ofBlock(blockX, blockY);
            int slot = Pages.slot(blockX, blockY);
            int eyes = eyesSeeingWhole.get(page, slot) + 2 * (int) Blocks.oneIfAny(slots & -slots & up) - 1;
            eyesSeeingWhole.set(page, slot, eyes);
            if (eyes == 0) {
                dimmed.add(blockX, blockY);
            } else if (!isLit(blockX, blockY)) {
                lit[litIndex(blockX, blockY)] |= 1L << slot;
                counters.reset(page, slot);
                changed.add(blockX, blockY);
            }
        }
    }

    private void stepUnlessLit(int blockX, int blockY, long before, long after) {
        if (before != after && !isLit(blockX, blockY)) {
            step(blockX, blockY, before, after);
        }
    }

    private void step(int blockX, int blockY, long before, long after) {
        if (before != after
                && counters.count(pages.ofBlock(blockX, blockY), Pages.slot(blockX, blockY), before ^ after, before)) {
            changed.add(blockX, blockY);
        }
    }

    private void recountIfDim(int blockX, int blockY) {
        if (eyesSeeingWhole.get(pages.ofBlock(blockX, blockY), Pages.slot(blockX, blockY)) == 0) {
            lit[litIndex(blockX, blockY)] &= ~(1L << Pages.slot(blockX, blockY));
            recount.visit(blockX, blockY);
            changed.add(blockX, blockY);
        }
    }

    private long litWindow(int left, int top) {
        int above = litIndex(left, top);
        int below = above + pages.wide() + 2;
        return Blocks.window(lit[above], lit[above + 1], lit[below], lit[below + 1], left & 7, top & 7);
    }

    private boolean isLit(int blockX, int blockY) {
        return (lit[litIndex(blockX, blockY)] >>> Pages.slot(blockX, blockY) & 1) != 0;
    }

    private int litIndex(int blockX, int blockY) {
        return ((blockY >> 3) + 1) * (pages.wide() + 2) + (blockX >> 3) + 1;
    }
}
