package dev.brume.runtime.sight;

import dev.brume.formats.grid.Blocks;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A {@link Scan} for the radii that most units have. So few slopes can arise that they are numbered, and what a row holds
 * between two of them is looked up. A <em>beam</em> is a range of slopes at some depth. Each of its rows waits for the
 * one before, so the beams of all four quadrants take turns in a queue and the processor overlaps them.
 *
 * <p>Every table has a power of two for its length and is indexed through a mask, which spares the bounds checks.
 */
final class NearScan {
    /** The largest radius whose quadrants fit 31 bits. */
    static final int MAX_RADIUS = 21;

    /** Each split costs a quadrant at least 1/21 of its slopes, so fewer than 256 beams are ever alive. */
    private static final int QUEUE = 256;

    private static final int CENTRE = 15;
    private static final int DEPTHS = 32;

    /** A <em>side</em> of a beam is the number of a slope times {@link #DEPTHS}, plus the depth. */
    private static final int SIDES = 512 * DEPTHS;

    /** The bit of a {@link #place} that is set when its lines count down. */
    private static final int BACKWARD = 128;

    /** For each depth and bit, the side at that cell's first edge, one row deeper. */
    private static final char[] EDGES = new char[DEPTHS * 32];

    /** For each side, the cells that the slopes from it on touch, and in the high half their centres. */
    private static final long[] FROM = new long[SIDES];

    /** The same for the slopes up to it. */
    private static final long[] UP_TO = new long[SIDES];

    /** For each radius and depth, the cells in range, in both halves. */
    private static final long[] IN_RANGE = new long[DEPTHS * DEPTHS];

    private static final int LAST_SLOPE;

    static {
        double[] slopes = IntStream.range(32, (MAX_RADIUS + 1) * 32)
                .mapToDouble(NearScan::slopeOfEdge)
                .sorted()
                .distinct()
                .toArray();
        LAST_SLOPE = (slopes.length - 1) * DEPTHS;
        for (int i = 32; i < (MAX_RADIUS + 1) * 32; i++) {
            EDGES[i] = (char) (Arrays.binarySearch(slopes, slopeOfEdge(i)) * DEPTHS + i / 32 + 1);
        }
        for (int side = 0; side < slopes.length * DEPTHS; side++) {
            long position = side % DEPTHS * Math.round(slopes[side / DEPTHS] * Scan.ONE);
            FROM[side] =
                    columns(Scan.firstTouched(position), CENTRE) | columns(Scan.firstCentre(position), CENTRE) << 32;
            UP_TO[side] =
                    columns(-CENTRE, Scan.lastTouched(position)) | columns(-CENTRE, Scan.lastCentre(position)) << 32;
        }
        for (int radius = 0; radius <= MAX_RADIUS; radius++) {
            for (int depth = 0; depth <= radius; depth++) {
                long row = columns(-Scan.reach(radius, depth), Scan.reach(radius, depth));
                IN_RANGE[radius * DEPTHS + depth] = row | row << 32;
            }
        }
    }

    private final long[] blocking;
    private final long[] revealed;

    /** Each beam is its two sides, in 16 bits each, and above them its {@link #place}. */
    private final long[] queue = new long[QUEUE];

    private int tail;

    /** Works on the lines of another scan. */
    NearScan(Scan scan) {
        blocking = scan.blocking;
        revealed = scan.revealed;
    }

    /** Reveals the open rows of the quadrant before (-1) or after (1) an eye's line, and queues the rest of it. */
    void addQuadrant(int radius, int eyeLine, int position, int towards, int depths) {
        long[] walls = blocking;
        long[] seen = revealed;
        int rotation = (position - CENTRE) & 63;
        int depth = 1;
        int line = eyeLine + towards;
        long row;
        while (((row = Long.rotateLeft(IN_RANGE[(radius * DEPTHS + depth) & (IN_RANGE.length - 1)] >>> 32, rotation))
                                & walls[line & (walls.length - 1)])
                        == 0
                && line != eyeLine + towards * (depths + 1)) {
            seen[line & (seen.length - 1)] = row;
            line += towards;
            depth++;
        }
        queue[tail] = beam(depth, LAST_SLOPE + depth, place(depths - depth, line, towards, rotation));
        tail += depth <= depths ? 1 : 0;
    }

    /** Follows every queued beam to its end. */
    void run(int radius) {
        long[] beams = queue;
        long[] walls = blocking;
        long[] seen = revealed;
        int next = tail;
        for (int head = 0; head != next; head = (head + 1) & (QUEUE - 1)) {
            long beam = beams[head & (beams.length - 1)];
            int start = (int) beam & (SIDES - 1);
            int end = (int) beam >>> 16 & (SIDES - 1);
            int place = (int) (beam >> 32);
            int depth = start & (DEPTHS - 1);
            int line = place >> 8;
            long cells = FROM[start] & UP_TO[end] & IN_RANGE[(radius * DEPTHS + depth) & (IN_RANGE.length - 1)];
            int struck = (int) Long.rotateRight(walls[line & (walls.length - 1)], place) & (int) cells;
            seen[line & (seen.length - 1)] |= Long.rotateLeft(cells >>> 32 | struck, place);

            // Each run of open cells goes on as a beam. With none, what is written here is not counted as queued.
            int deeper = deeper(place);
            int open = ((int) cells ^ struck) & ~(deeper >> 31);
            do {
                int carriedThroughRun = open + (open & -open);
                int first = EDGES[depth * 32 + Integer.numberOfTrailingZeros(open) & (EDGES.length - 1)];
                int last = EDGES[depth * 32 + Integer.numberOfTrailingZeros(carriedThroughRun) & (EDGES.length - 1)];
                beams[next & (beams.length - 1)] = beam(Math.max(start + 1, first), Math.min(end + 1, last), deeper);
                next = (next + (-open >>> 31)) & (QUEUE - 1);
                open &= carriedThroughRun;
            } while (open != 0);
        }
        tail = 0;
    }

    private static long beam(int start, int end, int place) {
        return (long) place << 32 | (start | end << 16);
    }

    /** Packs where a beam is, so that the sign tells when no line is left and the low bits serve as a shift. */
    private static int place(int linesLeft, int line, int towards, int rotation) {
        return (linesLeft << 24) + (line << 8) + (towards & BACKWARD) + rotation;
    }

    /** Returns the place one line further from the eye. */
    private static int deeper(int place) {
        return place - (1 << 24) + (1 << 8) - ((place & BACKWARD) << 2);
    }

    /** Equal fractions give equal doubles, since division is correctly rounded. */
    private static double slopeOfEdge(int depthAndBit) {
        int depth = depthAndBit / 32;
        return Math.max(-1, Math.min(1, (depthAndBit % 32 - CENTRE - 0.5) / depth));
    }

    private static long columns(int first, int last) {
        int from = Math.max(first, -CENTRE) + CENTRE;
        int to = Math.min(last, CENTRE) + CENTRE;
        return from > to ? 0 : Blocks.span(from, to);
    }
}
