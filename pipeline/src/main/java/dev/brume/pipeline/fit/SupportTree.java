package dev.brume.pipeline.fit;

import org.jspecify.annotations.Nullable;

/** A tree of boxes over points, which finds how far they reach in a direction while looking at few of them. */
final class SupportTree {
    private static final int LEAF_POINTS = 24;

    private final float[] points;
    private final int from;
    private final int to;
    private final float[] box;
    private final @Nullable SupportTree low;
    private final @Nullable SupportTree high;

    /** Builds the tree, and reorders {@code points} to suit it. */
    SupportTree(float[] points) {
        this(points, 0, points.length / 3);
    }

    private SupportTree(float[] points, int from, int to) {
        this.points = points;
        this.from = from;
        this.to = to;
        box = PointCloud.box(points, from, to);
        boolean leaf = to - from <= LEAF_POINTS;
        int middle = leaf ? from : splitLongestSide();
        low = leaf ? null : new SupportTree(points, from, middle);
        high = leaf ? null : new SupportTree(points, middle, to);
    }

    /** Returns the greatest dot product of a point with (x, y, z). */
    double reach(double x, double y, double z) {
        return reach(x, y, z, Double.NEGATIVE_INFINITY);
    }

    /** Returns the greatest dot product of a corner of {@code box} with (x, y, z). */
    static double reachOfBox(float[] box, double x, double y, double z) {
        return Math.max(x * box[0], x * box[3]) + Math.max(y * box[1], y * box[4]) + Math.max(z * box[2], z * box[5]);
    }

    private double reach(double x, double y, double z, double best) {
        if (low == null || high == null) {
            for (int at = from * 3; at < to * 3; at += 3) {
                best = Math.max(best, x * points[at] + y * points[at + 1] + z * points[at + 2]);
            }
            return best;
        }
        double lowBound = reachOfBox(low.box, x, y, z);
        double highBound = reachOfBox(high.box, x, y, z);
        boolean lowFirst = lowBound > highBound;
        if (Math.max(lowBound, highBound) > best) {
            best = (lowFirst ? low : high).reach(x, y, z, best);
        }
        return Math.min(lowBound, highBound) > best ? (lowFirst ? high : low).reach(x, y, z, best) : best;
    }

    private int splitLongestSide() {
        int axis = 0;
        for (int other = 1; other < 3; other++) {
            if (box[other + 3] - box[other] > box[axis + 3] - box[axis]) {
                axis = other;
            }
        }
        double centre = ((double) box[axis] + box[axis + 3]) / 2;
        int middle = from;
        for (int point = from; point < to; point++) {
            if (points[point * 3 + axis] < centre) {
                swap(point, middle++);
            }
        }
        return middle == from ? (from + to) / 2 : middle;
    }

    private void swap(int a, int b) {
        for (int axis = 0; axis < 3; axis++) {
            float kept = points[a * 3 + axis];
            points[a * 3 + axis] = points[b * 3 + axis];
            points[b * 3 + axis] = kept;
        }
    }
}
