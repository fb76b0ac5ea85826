package dev.brume.runtime.sight;

import dev.brume.runtime.block.BlockTable;
import dev.brume.runtime.block.Pages;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A count for each cell. The 64 counts of a block are one word for each binary digit, kept only while any is not zero. */
final class Counters {
    /** A counter is six digits, the cells that have higher digits, and the cells whose count is not zero. */
    private static final int DIGITS = 6;

    private static final int HIGH = 6;
    private static final int NOT_ZERO = 7;
    private static final int SIZE = 8;

    private final Pages pages;
    private final BlockTable counterOfBlock;

    /** Offset 0 is the counter of every block whose counts are all zero. */
    private long[] counters = new long[SIZE * 256];

    private int used = SIZE;
    private int firstFree;

    /** Counts the sixty-fours, in crowds. */
    private @Nullable Counters higherDigits;

    Counters(Pages pages) {
        this.pages = pages;
        counterOfBlock = new BlockTable(pages);
    }

    long notZero(int page, int slot) {
        return counters[counterOfBlock.get(page, slot) + NOT_ZERO];
    }

    /** Takes one from those of {@code cells} that are in {@code down}, adds one to the rest, and says if that shows. */
    boolean count(int page, int slot, long cells, long down) {
        int counter = counterOfBlock.get(page, slot);
        if (counter == 0) {
            counter = allocate();
            counterOfBlock.set(page, slot, counter);
        }
        long[] words = counters;
        long carry = cells;
        long notZero = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            long before = words[counter + digit];
            words[counter + digit] = before ^ carry;
            notZero |= before ^ carry;
            carry &= before ^ down;
        }
        if (carry != 0) {
            words[counter + HIGH] = carryOver(page, slot, carry, down);
        }
        notZero |= words[counter + HIGH];
        if (notZero == words[counter + NOT_ZERO]) {
            return false;
        }
        words[counter + NOT_ZERO] = notZero;
        if (notZero == 0) {
            reset(page, slot);
        }
        return true;
    }

    void reset(int page, int slot) {
        int counter = counterOfBlock.get(page, slot);
        if (counter != 0) {
            if (higherDigits != null) {
                higherDigits.reset(page, slot);
            }
            counterOfBlock.set(page, slot, 0);
            counters[counter] = firstFree;
            firstFree = counter;
        }
    }

    private long carryOver(int page, int slot, long carry, long down) {
        if (higherDigits == null) {
            higherDigits = new Counters(pages);
        }
        higherDigits.count(page, slot, carry, down);
        return higherDigits.notZero(page, slot);
    }

    private int allocate() {
        int counter = firstFree;
        if (counter != 0) {
            firstFree = (int) counters[counter];
            Arrays.fill(counters, counter, counter + SIZE, 0);
            return counter;
        }
        if (used == counters.length) {
            counters = Arrays.copyOf(counters, (used / SIZE * 3 / 2) * SIZE);
        }
        used += SIZE;
        return used - SIZE;
    }
}
