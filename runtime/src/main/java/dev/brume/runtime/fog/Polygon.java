package dev.brume.runtime.fog;

import java.util.IntSummaryStatistics;

/** The cells whose centres lie in a polygon, found with integers only. */
final class Polygon extends Region {
    private final int[] corners;

    private Polygon(int[] corners, IntSummaryStatistics xs, IntSummaryStatistics ys) {
        super(xs.getMin(), ys.getMin(), xs.getMax() - 1, ys.getMax() - 1);
        this.corners = corners;
    }

    static Polygon through(int[] corners) {
        if (corners.length < 6 || corners.length % 2 != 0) {
            throw new IllegalArgumentException("a polygon has " + corners.length
                    + " coordinates, but needs an x and a y for each of three or more corners");
        }
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        for (int i = 0; i < corners.length; i += 2) {
            xs.accept(checkCoordinate("a corner's x", corners[i]));
            ys.accept(checkCoordinate("a corner's y", corners[i + 1]));
        }
        return new Polygon(corners.clone(), xs, ys);
    }

    /** Each edge flips, in every row that it crosses, the cells whose centres are on it or to its right. */
    @Override
    long block(int blockX, int blockY) {
        long cells = 0;
        for (int from = corners.length - 2, to = 0; to < corners.length; from = to, to += 2) {
            int upper = corners[from + 1] < corners[to + 1] ? from : to;
            int lower = from + to - upper;
            long run = (long) corners[lower] - corners[upper];
            long rise = (long) corners[lower + 1] - corners[upper + 1];
            int end = Math.min(corners[lower + 1], blockY * 8 + 8);
            for (int y = Math.max(corners[upper + 1], blockY * 8); y < end; y++) {
                long firstFlipped =
                        corners[upper] - Math.floorDiv(rise - (2L * (y - corners[upper + 1]) + 1) * run, 2 * rise);
                long column = Math.max(0, Math.min(firstFlipped - blockX * 8L, 8));
                cells ^= (0xFFL << column & 0xFF) << ((y & 7) * 8);
            }
        }
        return cells;
    }
}
