package dev.brume.runtime.cull;

import dev.brume.formats.Limits;

/** A part of space that a query looks in. */
abstract class Region {
    /** Returns whether a box has a point in common with the region. */
    abstract boolean touches(float[] boxes, int offset);

    /** Returns the square of the distance from a point to the nearest point of a box. */
    static double distanceSquared(double[] point, float[] boxes, int offset) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double below = boxes[offset + axis] - point[axis];
            double above = point[axis] - boxes[offset + axis + 3];
            // At most one is positive, and x + |x| is twice the positive part of x.
            double twiceGap = (below + Math.abs(below)) + (above + Math.abs(above));
            sum += twiceGap * twiceGap;
        }
        return sum / 4;
    }

    static void checkPoint(double x, double y, double z) {
        Limits.checkFinite("x", x);
        Limits.checkFinite("y", y);
        Limits.checkFinite("z", z);
    }

    /** Returns a distance, which may be zero or infinite. */
    static double checkDistance(String name, double distance) {
        if (!(distance >= 0)) {
            throw new IllegalArgumentException(name + " is " + distance + ", but must be 0 or more");
        }
        return distance;
    }

    /** The points within a distance of a box: a box when that is zero, and a sphere when the box is a point. */
    static final class RoundedBox extends Region {
        private final double[] min = new double[3];
        private final double[] max = new double[3];
        private double radius;

        RoundedBox setBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
            setAxis(0, minX, maxX);
            setAxis(1, minY, maxY);
            setAxis(2, minZ, maxZ);
            radius = 0;
            return this;
        }

        RoundedBox setSphere(double x, double y, double z, double radius) {
            checkPoint(x, y, z);
            setBox(x, y, z, x, y, z);
            this.radius = checkDistance("radius", radius);
            return this;
        }

        @Override
        boolean touches(float[] boxes, int offset) {
            double sum = 0;
            for (int axis = 0; axis < 3; axis++) {
                double gap = Math.max(boxes[offset + axis] - max[axis], min[axis] - boxes[offset + axis + 3]);
                sum += gap > 0 ? gap * gap : 0;
            }
            return sum <= radius * radius;
        }

        private void setAxis(int axis, double from, double to) {
            if (!(from <= to)) {
                char name = "XYZ".charAt(axis);
                throw new IllegalArgumentException(
                        "min" + name + " is " + from + ", but must be at most max" + name + ", which is " + to);
            }
            min[axis] = from;
            max[axis] = to;
        }
    }
}
