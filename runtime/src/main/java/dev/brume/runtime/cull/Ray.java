package dev.brume.runtime.cull;

import dev.brume.formats.Limits;

/** A half line, or a segment of one, to query a {@link Culler} with. Distances along it are in world units. */
public final class Ray extends Region {
    private final double[] origin = new double[3];
    private final double[] direction = {0, -1, 0};
    private double length = Double.POSITIVE_INFINITY;

    /** Creates a ray that points down from the origin. */
    public Ray() {}

    /**
     * Starts an endless ray at a point, and returns this.
     *
     * @throws IllegalArgumentException if a number is not finite, or the direction, which may have any length, is zero
     */
    public Ray set(double x, double y, double z, double directionX, double directionY, double directionZ) {
        double norm = Math.sqrt(directionX * directionX + directionY * directionY + directionZ * directionZ);
        Limits.checkPositive("the length of the direction", norm);
        checkPoint(x, y, z);
        origin[0] = x;
        origin[1] = y;
        origin[2] = z;
        direction[0] = directionX / norm;
        direction[1] = directionY / norm;
        direction[2] = directionZ / norm;
        length = Double.POSITIVE_INFINITY;
        return this;
    }

    /** Ends the ray at a distance until the next {@link #set}, and returns this. */
    public Ray limit(double distance) {
        length = checkDistance("the ray's length", distance);
        return this;
    }

    double length() {
        return length;
    }

    @Override
    boolean touches(float[] boxes, int offset) {
        return entry(boxes, offset) >= 0;
    }

    /** Returns the distance at which the ray enters a box, or -1 if it misses. A ray along a face hits. */
    double entry(float[] boxes, int offset) {
        double enter = 0;
        double leave = length;
        for (int axis = 0; axis < 3; axis++) {
            double toMin = boxes[offset + axis] - origin[axis];
            double toMax = boxes[offset + axis + 3] - origin[axis];
            if (direction[axis] != 0) {
                enter = Math.max(enter, (direction[axis] > 0 ? toMin : toMax) / direction[axis]);
                leave = Math.min(leave, (direction[axis] > 0 ? toMax : toMin) / direction[axis]);
            } else if (toMin > 0 || toMax < 0) {
                return -1;
            }
        }
        // Rounding must not let a ray slip past an edge.
        return enter <= leave * (1 + 0x1p-48) ? enter : -1;
    }
}
