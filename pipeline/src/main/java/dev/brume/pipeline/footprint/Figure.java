package dev.brume.pipeline.footprint;

import java.util.Arrays;

/** A reusable drawing on the ground, measured in fog cells: line segments, or filled triangles. */
final class Figure {
    /** Holds x and y of each corner. */
    double[] points = new double[256];

    int size;
    int cornersPerShape;

    void startSegments() {
        size = 0;
        cornersPerShape = 2;
    }

    void startTriangles() {
        size = 0;
        cornersPerShape = 3;
    }

    void add(double x, double y) {
        if (size == points.length) {
            points = Arrays.copyOf(points, size * 2);
        }
        points[size++] = x;
        points[size++] = y;
    }

    /** Writes the least and greatest reach along the unit vector (x, y), and then at right angles to it. */
    void measure(double x, double y, double[] extent) {
        double back = Double.POSITIVE_INFINITY;
        double front = Double.NEGATIVE_INFINITY;
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < size; at += 2) {
            double along = points[at] * x + points[at + 1] * y;
            double across = points[at + 1] * x - points[at] * y;
            back = Math.min(back, along);
            front = Math.max(front, along);
            left = Math.min(left, across);
            right = Math.max(right, across);
        }
        extent[0] = back;
        extent[1] = front;
        extent[2] = left;
        extent[3] = right;
    }
}
