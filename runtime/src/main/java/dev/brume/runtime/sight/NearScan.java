package dev.brume.runtime.sight;

import dev.brume.formats.grid.Blocks;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A {@link Scan} for the radii that most units have. So few slopes can arise that they are numbered, and what a row holds
 * between two of them is looked up, and nothing about a row is a branch but a split. A <em>beam</em> is a range of slopes at some depth. Each of its rows waits for the one before, so the beams of all four quadrants take turns in a queue and the processor overlaps them.
 */
final class NearScan {
    /** The largest radius whose quadrants fit 31 bits. */
    static final int MAX_RADIUS = 21;

    /** Each split costs a quadrant at least 1/21 of its slopes, so fewer than 256 beams are ever alive. */
    private static final int QUEUE_MASK = 4 * 256 - 1;

    private static final int CENTRE = 15;
    private static final int DEPTHS = MAX_RADIUS + 1;

    /** For each depth and bit, the number of the slope of that cell's first edge, times {@link #DEPTHS}. */
    private static final int[] EDGES = new int[DEPTHS * 32];

    /** For each slope and depth, the cells that the slopes from it on touch, and in the high half their centres. */
    private static final long[] FROM;

    /** The same for the slopes up to it. */
    private static final long[] UP_TO;

    /** For each radius and depth, the cells in range, in both halves. */
    private static final long[] IN_RANGE = new long[DEPTHS * DEPTHS];

    static {
        double[] slopes = IntStream.range(32, EDGES.length)
                .mapToDouble(NearScan::slopeOfEdge)
                .sorted()
                .distinct()
                .toArray();
        Arrays.setAll(EDGES, i -> i < 32 ? 0 : Arrays.binarySearch(slopes, slopeOfEdge(i)) * DEPTHS);
        FROM = new long[slopes.length * DEPTHS];
        UP_TO = new long[FROM.length];
        for (int i = 0; i < FROM.length; i++) {
            long position = i % DEPTHS * Math.round(slopes[i / DEPTHS] * Scan.ONE);
            FROM[i] = columns(Scan.firstTouched(position), CENTRE) | columns(Scan.firstCentre(position), CENTRE) << 32;
            UP_TO[i] = columns(-CENTRE, Scan.lastTouched(position)) | columns(-CENTRE, Scan.lastCentre(position)) << 32;
        }
        for (int radius = 0; radius < DEPTHS; radius++) {
            for (int depth = 0; depth <= radius; depth++) {
                long row = columns(-Scan.reach(radius, depth), Scan.reach(radius, depth));
                IN_RANGE[radius * DEPTHS + depth] = row | row << 32;
            }
        }
    }

    private final long[] blocking;
    private final long[] revealed;

    /** Four numbers for each beam: its two slopes, its {@link #place}, and what takes that to the next line. */
    private final int[] queue = new int[QUEUE_MASK + 1];

    private int tail;

    /** Works on the lines of another scan. */
    NearScan(Scan scan) {
        blocking = scan.blocking;
        revealed = scan.revealed;
    }

    /** Queues the quadrant of some lines before (-1) or after (1) an eye's own. */
    void addQuadrant(int line, int position, int towards, int depths) {
        queue[tail] = 0;
        queue[tail + 1] = FROM.length - DEPTHS;
        queue[tail + 2] = place(depths - 1, line + towards, 1, (position - CENTRE) & 63);
        queue[tail + 3] = place(-1, towards, 1, 0);
        tail += depths > 0 ? 4 : 0;
    }

    /** Follows every queued beam to its end. */
    void run(int radius) {
        int[] beams = queue;
        int next = tail;
        for (int head = 0; head != next; head = (head + 4) & QUEUE_MASK) {
            int start = beams[head];
            int end = beams[head + 1];
            int place = beams[head + 2];
            int step = beams[head + 3];
            int depth = place >> 8 & 31;
            int line = place >> 13 & 2047;
            long cells = FROM[start + depth] & UP_TO[end + depth] & IN_RANGE[radius * DEPTHS + depth];
            int walls = (int) Long.rotateRight(blocking[line], place) & (int) cells;
            revealed[line] |= Long.rotateLeft(cells >>> 32 | walls, place);

            // Each run of open cells goes on as a beam. With none, what is written here is not counted as queued.
            int open = ((int) cells ^ walls) & ~((place + step) >> 31);
            do {
                int carriedThroughRun = open + (open & -open);
                beams[next] = Math.max(start, EDGES[depth * 32 + (Integer.numberOfTrailingZeros(open) & 31)]);
                beams[next + 1] =
                        Math.min(end, EDGES[depth * 32 + (Integer.numberOfTrailingZeros(carriedThroughRun) & 31)]);
                beams[next + 2] = place + step;
                beams[next + 3] = step;
                next = (next + (-open >>> 31 << 2)) & QUEUE_MASK;
                open &= carriedThroughRun;
            } while (open != 0);
        }
        tail = 0;
    }

    /** Packs four numbers so that one addition moves them all on, and the sign tells when no line is left. */
    private static int place(int linesLeft, int line, int depth, int rotation) {
        return (linesLeft << 24) + (line << 13) + (depth << 8) + rotation;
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
