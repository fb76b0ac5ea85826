package dev.brume.runtime.sight;

import dev.brume.runtime.block.Disc;

/**
 * Albert Ford's symmetric shadowcasting, a whole row of cells at a time.
 *
 * <p>Slopes are fixed-point numbers with 32 bits of fraction, and yet exact: every true position is a multiple of
 * 1/1020 at the finest, rounding moves it by less than 2^-15, and {@link #NUDGE} lies between the two and settles ties.
 */
final class Scan {
    static final long ONE = 1L << 32;

    /** More than the rows of the largest square, and than its columns. */
    static final int MAX_LINES = 1024;

    private static final long HALF = ONE / 2;
    private static final long NUDGE = 1L << 20;

    private static final long[] HALF_CELL_SLOPES = new long[Eye.MAX_RADIUS + 1];

    /** For each radius and depth, how far a row reaches to each side within the quadrant and the disc. */
    private static final int[][] REACH = new int[Eye.MAX_RADIUS + 1][];

    private static final int[] WIDEST = new int[Eye.MAX_RADIUS + 1];

    static {
        for (int radius = 0; radius <= Eye.MAX_RADIUS; radius++) {
            HALF_CELL_SLOPES[radius] = HALF / Math.max(radius, 1);
            REACH[radius] = new int[radius + 1];
            for (int depth = 0; depth <= radius; depth++) {
                REACH[radius][depth] = Math.min(depth, Disc.reach(radius, depth));
                WIDEST[radius] = Math.max(WIDEST[radius], REACH[radius][depth]);
            }
        }
    }

    /** Rows, then columns. A cell is at the bit of its position on the map, modulo 64. */
    final long[] blocking = new long[2 * MAX_LINES];

    final long[] revealed = new long[2 * MAX_LINES];

    private int[] reach = REACH[0];
    private int eyeLine;
    private int eyePosition;
    private int direction;
    private int lastDepth;

    /** Returns how far any row in range reaches to each side. */
    static int widest(int radius) {
        return WIDEST[radius];
    }

    /** Returns the slope of the edge between {@code column} and the one before it. */
    static long edge(int depth, int column) {
        return (2L * column - 1) * HALF_CELL_SLOPES[depth];
    }

    static int reach(int radius, int depth) {
        return REACH[radius][depth];
    }

    /** Returns the first column of a row whose slopes start at a position, which is a slope times the depth. */
    static int firstTouched(long position) {
        return floor(position + (HALF + NUDGE));
    }

    static int lastTouched(long position) {
        return floor(position + (HALF - NUDGE));
    }

    static int firstCentre(long position) {
        return floor(position + (ONE - NUDGE));
    }

    static int lastCentre(long position) {
        return floor(position + NUDGE);
    }

    static int floor(long fixedPoint) {
        return (int) (fixedPoint >> 32);
    }

    /** Faces some lines before (-1) or after (1) an eye's own. */
    void aim(int radius, int line, int position, int towards, int depths) {
        // Storing a reference is costly under most collectors, even when it is the same one.
        if (reach != REACH[radius]) {
            reach = REACH[radius];
        }
        eyeLine = line;
        eyePosition = position;
        direction = towards;
        lastDepth = depths;
    }

    /** Reveals the left octant if {@code left} is 1 and the right if {@code right} is. Open rows need no slopes. */
    void revealOctants(int left, int right) {
        int depth = 1;
        for (int line = eyeLine + direction; ; line += direction) {
            if (depth > lastDepth) {
                return;
            }
            int half = reach[depth];
            long row = Long.rotateLeft((2L << ((left + right) * half)) - 1, eyePosition - left * half);
            if ((blocking[line] & row) != 0) {
                break;
            }
            revealed[line] = row;
            depth++;
        }
        reveal(depth, -left * ONE, right * ONE);
    }

    /** Reveals the cells between two slopes, from a depth on. */
    void reveal(int depth, long start, long end) {
        while (depth <= lastDepth) {
            long left = depth * start;
            long right = depth * end;
            int first = Math.max(firstTouched(left), -reach[depth]);
            int last = Math.min(lastTouched(right), reach[depth]);
            if (first > last) {
                return;
            }
            long row = (2L << (last - first)) - 1;
            int firstIsOffCentre = (first - firstCentre(left)) >>> 31;
            int lastIsOffCentre = (lastCentre(right) - last) >>> 31;
            int line = eyeLine + direction * depth;
            long walls = Long.rotateRight(blocking[line], eyePosition + first) & row;
            revealed[line] |=
                    Long.rotateLeft(walls | (row >>> lastIsOffCentre & ~firstIsOffCentre), eyePosition + first);
            long open = row ^ walls;
            if (open == 0) {
                return;
            }
            while (walls != 0) {
                long carriedThroughRun = open + (open & -open);
                long runStart = max(start, edge(depth, first + Long.numberOfTrailingZeros(open)));
                long runEnd = min(end, edge(depth, first + Long.numberOfTrailingZeros(carriedThroughRun)));
                open &= carriedThroughRun;
                if (open == 0) {
                    start = runStart;
                    end = runEnd;
                    break;
                }
                reveal(depth + 1, runStart, runEnd);
            }
            depth++;
        }
    }

    /** Unlike {@code Math.max} of longs on Java 17, never a branch. */
    private static long max(long a, long b) {
        return a - ((a - b) & ((a - b) >> 63));
    }

    private static long min(long a, long b) {
        return b + ((a - b) & ((a - b) >> 63));
    }
}
