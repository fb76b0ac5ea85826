package dev.brume.pipeline.footprint;

import dev.brume.formats.grid.Blocks;
import java.util.Arrays;

/** A reusable rectangle of bits, each row a run of whole words. */
final class BitRows {
    private static final int MOST_WORDS_KEPT = 1 << 18;

    long[] words = new long[64];
    int stride;
    int height;

    /** Resizes and clears. */
    void reset(int width, int height) {
        this.height = height;
        stride = (width + 63) >> 6;
        int size = stride * height;
        if (size > words.length || words.length > MOST_WORDS_KEPT) {
            words = new long[size];
        } else {
            Arrays.fill(words, 0, size, 0);
        }
    }

    boolean get(int x, int y) {
        return (words[y * stride + (x >> 6)] >>> x & 1) != 0;
    }

    void set(int x, int y) {
        words[y * stride + (x >> 6)] |= 1L << x;
    }

    /** Sets the bits of a row from {@code left} to {@code right}, both inclusive. */
    void setSpan(int y, int left, int right) {
        if (left >> 6 == right >> 6) {
            words[y * stride + (left >> 6)] |= Blocks.span(left & 63, right & 63);
            return;
        }
        for (int word = left >> 6; word <= right >> 6; word++) {
            words[y * stride + word] |= Blocks.span(Math.max(left - word * 64, 0), Math.min(right - word * 64, 63));
        }
    }

    /** Returns a word moved so that each bit holds its right-hand neighbour. */
    long rightNeighbours(int word, int y) {
        int at = y * stride + word;
        return words[at] >>> 1 | (word + 1 < stride ? words[at + 1] << 63 : 0);
    }

    /** Makes {@code outside} the clear bits that a 4-connected path of them joins to the first row, which is clear. */
    void findOutside(BitRows outside) {
        outside.reset(stride * 64, height);
        Arrays.fill(outside.words, 0, stride, -1L);
        flood(outside);
    }

    /** Adds a clear bit to {@code outside}, with the run of them that it lies in; {@link #flood} takes it further. */
    void letIn(BitRows outside, int x, int y) {
        outside.set(x, y);
        flowAlong(outside.words, y * stride);
    }

    /** Grows {@code outside} through all the clear bits that it can reach. */
    void flood(BitRows outside) {
        spread(outside, 1, height, 1);
        boolean growing = true;
        while (growing) {
            growing = spread(outside, height - 2, 0, -1) && spread(outside, 1, height, 1);
        }
    }

    /** Becomes the opposite of a rectangle of the same size. */
    void setToAllBut(BitRows other) {
        for (int at = 0; at < stride * height; at++) {
            words[at] = ~other.words[at];
        }
    }

    /** Lets the outside flow into each row from the one before and then along it, and returns whether it grew. */
    private boolean spread(BitRows outside, int firstRow, int endRow, int step) {
        boolean grew = false;
        long[] reached = outside.words;
        for (int y = firstRow; y != endRow; y += step) {
            long entering = 0;
            for (int at = y * stride; at < (y + 1) * stride; at++) {
                long fresh = reached[at - step * stride] & ~words[at] & ~reached[at];
                reached[at] |= fresh;
                entering |= fresh;
            }
            if (entering != 0) {
                flowAlong(reached, y * stride);
                grew = true;
            }
        }
        return grew;
    }

    private void flowAlong(long[] reached, int rowStart) {
        long carry = 0;
        for (int at = rowStart; at < rowStart + stride; at++) {
            reached[at] = flowUp((reached[at] | carry) & ~words[at], ~words[at]);
            carry = reached[at] >>> 63;
        }
        carry = 0;
        for (int at = rowStart + stride - 1; at >= rowStart; at--) {
            reached[at] = flowDown((reached[at] | carry) & ~words[at], ~words[at]);
            carry = reached[at] << 63;
        }
    }

    /** Extends each seed to the highest bit of its run in {@code open}; the carry of an addition does the walking. */
    private static long flowUp(long seeds, long open) {
        return (((open + seeds) ^ open) & open) | seeds;
    }

    /** Extends each seed to the lowest bit of its run in {@code open}, doubling the distance each time. */
    private static long flowDown(long seeds, long open) {
        for (int distance = 1; distance < 64 && (open & ~seeds & (seeds >>> distance)) != 0; distance *= 2) {
            seeds |= open & (seeds >>> distance);
            open &= open >>> distance;
        }
        return seeds;
    }
}
