package dev.brume.pipeline.fit;

import java.util.Arrays;

/** Finds the smallest rectangle around points seen along an axis, by Toussaint's rotating calipers. */
final class Calipers {
    /** Points are rounded to this many steps each side of their centre, so that the turns of their outline are exact. */
    private static final int HALF_RANGE = 1 << 28;

    private final Vector[] points;
    private final long[] sorted;
    private final long[] outline;

    /** Takes at least one point. */
    Calipers(float[] coordinates) {
        float[] box = PointCloud.box(coordinates, 0, coordinates.length / 3);
        Vector centre = Vector.at(box, 0).plus(Vector.at(box, 1)).times(0.5);
        double radius = Vector.at(box, 1).minus(centre).length();
        points = new Vector[coordinates.length / 3];
        for (int i = 0; i < points.length; i++) {
            points[i] = Vector.at(coordinates, i).minus(centre).times(radius > 0 ? (HALF_RANGE - 1) / radius : 0);
        }
        sorted = new long[points.length];
        outline = new long[points.length * 2];
    }

    /** Returns the frame with z along a unit {@code axis} in which the box of the points is smallest. */
    Frame frameAround(Vector axis) {
        Vector u = axis.perpendicular();
        Vector v = axis.cross(u);
        for (int i = 0; i < points.length; i++) {
            sorted[i] = (long) (points[i].dot(u) + HALF_RANGE) << 32 | (long) (points[i].dot(v) + HALF_RANGE);
        }
        int corners = traceOutline();
        int edge = corners < 3 ? 0 : bestEdge(corners);
        long x = x(outline[edge + 1]) - x(outline[edge]);
        long y = y(outline[edge + 1]) - y(outline[edge]);
        return Frame.of(x == 0 && y == 0 ? u : u.times((double) x).plus(v.times((double) y)), axis);
    }

    /** Andrew's monotone chain. It leaves the first corner repeated after the last. */
    private int traceOutline() {
        Arrays.sort(sorted);
        int size = 0;
        for (long point : sorted) {
            size = extend(size, 1, point);
        }
        int lowerSize = size;
        for (int i = sorted.length - 2; i >= 0; i--) {
            size = extend(size, lowerSize, sorted[i]);
        }
        return size - 1;
    }

    private int extend(int size, int keep, long point) {
        while (size > keep && across(size - 2, point) <= 0) {
            size--;
        }
        outline[size] = point;
        return size + 1;
    }

    private int bestEdge(int corners) {
        int best = 0;
        double leastArea = Double.POSITIVE_INFINITY;
        int front = 1;
        int top = 1;
        int back = 1;
        for (int edge = 0; edge < corners; edge++) {
            while (along(edge, outline[front + 1]) > along(edge, outline[front])) {
                front = (front + 1) % corners;
            }
            top = edge == 0 ? front : top;
            while (across(edge, outline[top + 1]) > across(edge, outline[top])) {
                top = (top + 1) % corners;
            }
            back = edge == 0 ? top : back;
            while (along(edge, outline[back + 1]) < along(edge, outline[back])) {
                back = (back + 1) % corners;
            }
            double length = (double) (along(edge, outline[front]) - along(edge, outline[back]));
            double area = length * across(edge, outline[top]) / along(edge, outline[edge + 1]);
            if (area < leastArea) {
                leastArea = area;
                best = edge;
            }
        }
        return best;
    }

    /** Returns how far a point is along an edge, times the edge's length. */
    private long along(int edge, long point) {
        long start = outline[edge];
        long end = outline[edge + 1];
        return (x(end) - x(start)) * (x(point) - x(start)) + (y(end) - y(start)) * (y(point) - y(start));
    }

    /** Returns how far a point is to the left of an edge, times the edge's length. */
    private long across(int edge, long point) {
        long start = outline[edge];
        long end = outline[edge + 1];
        return (x(end) - x(start)) * (y(point) - y(start)) - (y(end) - y(start)) * (x(point) - x(start));
    }

    private static long x(long point) {
        return point >> 32;
    }

    private static long y(long point) {
        return (int) point;
    }
}
