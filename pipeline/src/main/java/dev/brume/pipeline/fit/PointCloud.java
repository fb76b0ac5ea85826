package dev.brume.pipeline.fit;

import dev.brume.formats.Limits;
import java.util.Arrays;

/** Collects the points that volumes must contain. Inner points are dropped as it grows, so it can take very many. */
public final class PointCloud {
    private static final int MOST_CORNERS = 4096;

    private float[] points = new float[3 * 256];
    private int count;
    private int thinAt = 1 << 18;
    private int thinnings;
    private double margin;
    private final float[] box = box(points, 0, 0);

    /** Adds a point, which must be finite. */
    public void add(float x, float y, float z) {
        Limits.checkFinite("a point's coordinate", (double) x + y + z);
        if (count == thinAt) {
            points = outerPoints(points, count);
            count = points.length / 3;
            thinAt = Math.max(thinAt, count * 2);
            thinnings++;
        }
        if (count * 3 == points.length) {
            points = Arrays.copyOf(points, count * 6);
        }
        points[count * 3] = x;
        points[count * 3 + 1] = y;
        points[count * 3 + 2] = z;
        include(box, points, count++);
    }

    /** Makes the volumes contain at least a ball of this radius around every point. */
    public void widen(double radius) {
        margin = Math.max(margin, Limits.checkFinite("the radius", radius));
    }

    /** Returns the greatest magnitude of any coordinate so far. */
    public double farthestCoordinate() {
        double farthest = 0;
        for (int axis = 0; axis < 3; axis++) {
            farthest = Math.max(farthest, Math.max(-box[axis], box[axis + 3]));
        }
        return farthest;
    }

    /**
     * Returns the hull of the points so far.
     *
     * @throws IllegalStateException if there are none
     */
    public Hull hull() {
        if (count == 0) {
            throw new IllegalStateException("a hull needs at least one point");
        }
        return new Hull(outerPoints(points, count), box.clone(), thinnings + 1, margin);
    }

    static float[] outerPoints(float[] points, int count) {
        return new QuickHull(points, count, MOST_CORNERS).outerPoints();
    }

    /** Returns the least and then the greatest x, y and z among points {@code from} up to {@code to}. */
    static float[] box(float[] points, int from, int to) {
        float[] box = new float[6];
        Arrays.fill(box, 0, 3, Float.POSITIVE_INFINITY);
        Arrays.fill(box, 3, 6, Float.NEGATIVE_INFINITY);
        for (int point = from; point < to; point++) {
            include(box, points, point);
        }
        return box;
    }

    private static void include(float[] box, float[] points, int point) {
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Math.min(box[axis], points[point * 3 + axis]);
            box[axis + 3] = Math.max(box[axis + 3], points[point * 3 + axis]);
        }
    }
}
