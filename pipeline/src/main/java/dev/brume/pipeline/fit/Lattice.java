package dev.brume.pipeline.fit;

/**
 * Points snapped to 2^20 steps along each side of their box. On it the side of a plane that a point lies on is exact in
 * {@code long} arithmetic, so no flat, repeated or nearly flat input can confuse a hull.
 */
final class Lattice {
    static final int STEPS = 1 << 20;

    private final int[] coordinates;

    /** Snaps the first {@code count} points, and leaves room for one more after them. */
    Lattice(float[] points, int count) {
        coordinates = new int[count * 3 + 3];
        float[] box = PointCloud.box(points, 0, count);
        for (int axis = 0; axis < 3; axis++) {
            double side = (double) box[axis + 3] - box[axis];
            double scale = side > 0 ? STEPS / side : 0;
            for (int at = axis; at < count * 3; at += 3) {
                coordinates[at] = (int) (((double) points[at] - box[axis]) * scale + 0.5);
            }
        }
    }

    /** A plane through lattice points, with a normal that is not of unit length. */
    record Plane(long x, long y, long z, int origin) {
        double normalLength() {
            return Math.sqrt((double) x * x + (double) y * y + (double) z * z);
        }
    }

    /** Returns the plane of a triangle, facing the side from which it runs counter-clockwise. */
    Plane plane(int a, int b, int c) {
        return new Plane(
                offset(a, b, 1) * offset(a, c, 2) - offset(a, b, 2) * offset(a, c, 1),
                offset(a, b, 2) * offset(a, c, 0) - offset(a, b, 0) * offset(a, c, 2),
                offset(a, b, 0) * offset(a, c, 1) - offset(a, b, 1) * offset(a, c, 0),
                a);
    }

    /** Returns how far a point is in front of a plane, times the length of its normal. */
    long height(Plane plane, int point) {
        return plane.x * offset(plane.origin, point, 0)
                + plane.y * offset(plane.origin, point, 1)
                + plane.z * offset(plane.origin, point, 2);
    }

    long squaredDistance(int a, int b) {
        return offset(a, b, 0) * offset(a, b, 0)
                + offset(a, b, 1) * offset(a, b, 1)
                + offset(a, b, 2) * offset(a, b, 2);
    }

    /** Puts the spare point somewhere off a plane, and returns its number. */
    int addPointOff(Plane plane) {
        int spare = coordinates.length / 3 - 1;
        int axis = plane.x != 0 ? 0 : plane.y != 0 ? 1 : 2;
        System.arraycopy(coordinates, plane.origin * 3, coordinates, spare * 3, 3);
        coordinates[spare * 3 + axis] = coordinates[spare * 3 + axis] < STEPS / 2 ? STEPS : 0;
        return spare;
    }

    private long offset(int from, int to, int axis) {
        return (long) coordinates[to * 3 + axis] - coordinates[from * 3 + axis];
    }
}
