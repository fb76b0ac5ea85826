package dev.brume.pipeline.footprint;

import java.util.Arrays;

/**
 * One axis of a raster over some fog cells. Each cell has {@code 1 << shift} pixels: first a thin strip astride its
 * border, and then inner pixels that share the rest. The outermost cells are a margin in which nothing is drawn.
 */
final class PixelAxis {
    /** How far into a cell still counts as its border; a little more than the rounding of floats on the largest map. */
    static final double BORDER = 1.0 / 256;

    static final int COARSE = 1;
    static final int FINE = 3;

    /** Positions are counted in borders, from the near edge of the first cell's strip. */
    private static final int STEPS_PER_CELL = 256;

    private static final int STRIP_STEPS = 2;

    /** The step at which each fine pixel of a cell starts, and the fine pixel that each step is in. */
    private static final int[] FINE_STARTS = {0, STRIP_STEPS, 38, 74, 110, 147, 183, 220};

    private static final byte[] FINE_PIXELS = new byte[STEPS_PER_CELL];

    static {
        for (byte pixel = 0; pixel < FINE_STARTS.length; pixel++) {
            Arrays.fill(FINE_PIXELS, FINE_STARTS[pixel], STEPS_PER_CELL, pixel);
        }
    }

    int first;
    int cells;
    int shift;

    /** Covers a range of positions, measured in cells. */
    void cover(double low, double high) {
        first = (int) Math.floor(low) - 1;
        cells = (int) Math.floor(high) + 2 - first;
    }

    /** What lies beyond the range is pressed against its end, which keeps closed outlines closed. */
    int pixelAt(double position) {
        int unclamped = (int) ((position - first) * STEPS_PER_CELL + 1);
        int step = Math.max(STEPS_PER_CELL, Math.min(unclamped, (cells - 1) * STEPS_PER_CELL));
        int within = FINE_PIXELS[step & (STEPS_PER_CELL - 1)];
        return ((step >> 8) << shift) + Math.min(within, (1 << shift) - 1);
    }

    /** Returns the pixel at the centre of a cell, counted from the first. */
    int centreOf(int cell) {
        return (2 * cell + 1) << (shift - 1);
    }

    /** Returns the position at which a pixel starts. */
    double startOf(int pixel) {
        return first + (pixel >> shift) + (FINE_STARTS[pixel & ((1 << shift) - 1)] - 1) * BORDER;
    }
}
