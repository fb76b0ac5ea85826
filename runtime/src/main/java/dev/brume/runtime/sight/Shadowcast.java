package dev.brume.runtime.sight;

import dev.brume.runtime.block.Disc;

/**
 * Albert Ford's symmetric shadowcasting over one pair of opposite quadrants, a whole row of cells at a time.
 *
 * <p>Slopes are fixed-point numbers with 32 bits of fraction, and yet exact: every true position is a multiple of
 * 1/1020 at the finest, rounding moves it by less than 2^-15, and {@link #NUDGE} lies between the two and settles ties.
 * Cutting a range of slopes in two changes nothing that is revealed. So a row wider than a word is cut, cells out of
 * range are left out, and a line of sight scans only the target's slopes.
 */
final class Shadowcast {
    static final long ONE = 1L << 32;

    private static final long HALF = ONE / 2;
    private static final long NUDGE = 1L << 20;
    private static final long[] HALF_CELL_SLOPES = new long[Eye.MAX_RADIUS + 1];
    private static final int[][] REACH = new int[Eye.MAX_RADIUS + 1][];

    static {
        for (int radius = 0; radius <= Eye.MAX_RADIUS; radius++) {
            HALF_CELL_SLOPES[radius] = HALF / Math.max(radius, 1);
            REACH[radius] = new int[radius + 1];
            for (int depth = 0; depth <= radius; depth++) {
                REACH[radius][depth] = Disc.reach(radius, depth);
            }
        }
    }

    final Lines lines;
    private int eyeLine;
    private int eyePosition;
    private int radius;
    private int direction;
    private int lastDepth;

    Shadowcast(Lines lines) {
        this.lines = lines;
    }

    /** Returns the slope of the edge between {@code column} and the one before it. */
    static long edge(int depth, int column) {
        return (2L * column - 1) * HALF_CELL_SLOPES[depth];
    }

    void aim(int line, int position, int eyeRadius) {
        eyeLine = line;
        eyePosition = position;
        radius = eyeRadius;
    }

    /** Reveals the cells between two slopes, up to some lines before (-1) or after (1) the eye's own. */
    void cast(int towards, int depth, long start, long end) {
        direction = towards;
        lastDepth = depth;
        scan(1, start, end);
    }

    /** Returns whether the cell at an offset from the eye is revealed. It must lie in one of these quadrants. */
    boolean reaches(int across, int along) {
        int depth = Math.abs(across);
        cast(Integer.signum(across), depth, Math.max(edge(depth, along), -ONE), Math.min(edge(depth, along + 1), ONE));
        boolean revealed = lines.isRevealed(eyeLine + across, eyePosition + along);
        lines.forget(
                Math.min(eyeLine, eyeLine + across),
                depth + 1,
                Math.min(eyePosition, eyePosition + along),
                Math.abs(along) + 1);
        return revealed;
    }

    private void scan(int depth, long start, long end) {
        int[] reach = REACH[radius];
        for (; depth <= lastDepth; depth++) {
            long left = depth * start;
            long right = depth * end;
            int first = Math.max(floor(left + HALF + NUDGE), -reach[depth]);
            int last = Math.min(floor(right + HALF - NUDGE), reach[depth]);
            if (first > last) {
                return;
            }
            if (last - first > 63) {
                long middle = edge(depth, first + 32);
                scan(depth, start, middle);
                scan(depth, middle, end);
                return;
            }
            long row = -1L >>> (63 - (last - first));
            int firstIsOffCentre = (first - floor(left + ONE - NUDGE)) >>> 31;
            int lastIsOffCentre = (floor(right + NUDGE) - last) >>> 31;
            int line = eyeLine + direction * depth;
            long walls = lines.blocking(line, eyePosition + first) & row;
            lines.reveal(line, eyePosition + first, walls | (row >>> lastIsOffCentre & ~firstIsOffCentre));
            if (walls == 0) {
                continue;
            }
            long open = row ^ walls;
            if (open == 0) {
                return;
            }
            while (true) {
                // Adding the lowest bit carries through the first run of open cells.
                long carried = open + (open & -open);
                long runStart = Math.max(start, edge(depth, first + Long.numberOfTrailingZeros(open)));
                long runEnd = Math.min(end, edge(depth, first + Long.numberOfTrailingZeros(carried)));
                open &= carried;
                if (open == 0) {
                    start = runStart;
                    end = runEnd;
                    break;
                }
                scan(depth + 1, runStart, runEnd);
            }
        }
    }

    private static int floor(long fixedPoint) {
        return (int) (fixedPoint >> 32);
    }
}
