package dev.brume.runtime.sight;

import dev.brume.runtime.block.BlockSet;
import dev.brume.runtime.block.BlockTable;
import dev.brume.runtime.block.Pages;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts how many eyes see each cell, so that a move costs the same however many others stand near. The 64 counts of a
 * block are held as one word for each binary digit, and only while the block is seen. For one thread at a time.
 */
public final class Coverage {
    /** A counter is six digits, the cells that have higher digits, and the cells whose count is not zero. */
    private static final int DIGITS = 6;

    private static final int HIGH = 6;
    private static final int SEEN = 7;
    private static final int SIZE = 8;

    private final Pages pages;
    private final BlockTable counterOfBlock;

    /** Offset 0 is the counter of every block that nobody sees. */
    private long[] counters = new long[SIZE * 256];

    private int used = SIZE;
    private int firstFree;

    /** Counts the sixty-fours, in crowds. */
    private @Nullable Coverage higherDigits;

    /** Creates counts of zero. */
    public Coverage(Pages pages) {
        this.pages = pages;
        counterOfBlock = new BlockTable(pages);
    }

    /** Returns the cells of a block of the map that some eye sees. */
    public long seen(int blockX, int blockY) {
        return counters[counterOfBlock.get(pages.ofBlock(blockX, blockY), Pages.slot(blockX, blockY)) + SEEN];
    }

    /**
     * Counts {@code next} in place of {@code counted}, and copies it there.
     *
     * @param changed receives the blocks for which {@link #seen} changed
     */
    public void replace(VisibleCells counted, VisibleCells next, BlockSet changed) {
        int side = next.side;
        if (side == counted.side && next.blockX == counted.blockX && next.blockY == counted.blockY) {
            replaceInPlace(counted.blocks, next, changed);
        } else {
            for (int row = 0; row < side; row++) {
                for (int column = 0; column < side; column++) {
                    long before = counted.block(next.blockX + column, next.blockY + row);
                    step(next.blockX + column, next.blockY + row, before, next.blocks[row * side + column], changed);
                }
            }
            for (int y = counted.blockY; y < counted.blockY + counted.side; y++) {
                for (int x = counted.blockX; x < counted.blockX + counted.side; x++) {
                    if (!next.spans(x, y)) {
                        step(x, y, counted.block(x, y), 0, changed);
                    }
                }
            }
        }
        counted.copyFrom(next);
    }

    private void replaceInPlace(long[] before, VisibleCells next, BlockSet changed) {
        long[] after = next.blocks;
        int side = next.side;
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                step(
                        next.blockX + column,
                        next.blockY + row,
                        before[row * side + column],
                        after[row * side + column],
                        changed);
            }
        }
    }

    private void step(int blockX, int blockY, long before, long after, BlockSet changed) {
        if (before != after && count(blockX, blockY, before ^ after, before)) {
            changed.add(blockX, blockY);
        }
    }

    /** Takes one from those of {@code cells} that are in {@code down}, adds one to the rest, and says if that shows. */
    private boolean count(int blockX, int blockY, long cells, long down) {
        int page = pages.ofBlock(blockX, blockY);
        int slot = Pages.slot(blockX, blockY);
        int counter = counterOfBlock.get(page, slot);
        if (counter == 0) {
            counter = allocate();
            counterOfBlock.set(page, slot, counter);
        }
        long[] words = counters;
        long carry = cells;
        long seen = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            long before = words[counter + digit];
            words[counter + digit] = before ^ carry;
            seen |= before ^ carry;
            carry &= before ^ down;
        }
        if (carry != 0) {
            words[counter + HIGH] = carryOver(blockX, blockY, carry, down);
        }
        seen |= words[counter + HIGH];
        if (seen == words[counter + SEEN]) {
            return false;
        }
        words[counter + SEEN] = seen;
        if (seen == 0) {
            counterOfBlock.set(page, slot, 0);
            words[counter] = firstFree;
            firstFree = counter;
        }
        return true;
    }

    private long carryOver(int blockX, int blockY, long carry, long down) {
        if (higherDigits == null) {
            higherDigits = new Coverage(pages);
        }
        higherDigits.count(blockX, blockY, carry, down);
        return higherDigits.seen(blockX, blockY);
    }

    private int allocate() {
        int counter = firstFree;
        if (counter != 0) {
            firstFree = (int) counters[counter];
            counters[counter] = 0;
            return counter;
        }
        if (used == counters.length) {
            counters = Arrays.copyOf(counters, (used / SIZE * 3 / 2) * SIZE);
        }
        used += SIZE;
        return used - SIZE;
    }
}
