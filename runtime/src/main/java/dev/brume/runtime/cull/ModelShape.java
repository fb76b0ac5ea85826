package dev.brume.runtime.cull;

import dev.brume.formats.volume.Aabb;
import dev.brume.formats.volume.Obb;
import dev.brume.formats.volume.Sphere;
import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;

/** A model's volumes, and what becomes of each under a transform that may mirror, stretch or shear. */
final class ModelShape {
    /** Widens a box by more than rounding it to floats can take away. */
    private static final double OUTWARD = 0x1p-23;

    final Volumes volumes;

    private final Vec3 boxCenter;
    private final Vec3 boxHalf;
    private final Sphere sphere;

    /** The OBB's centre, and the three vectors from there to its faces. */
    private final double[] oriented = new double[12];

    ModelShape(Volumes volumes) {
        this.volumes = volumes;
        Aabb aabb = volumes.aabb();
        Obb aligned = Volumes.ofBox(aabb.min(), aabb.max()).obb();
        boxCenter = aligned.center();
        boxHalf = aligned.halfExtents();
        sphere = volumes.sphere();
        Obb obb = volumes.obb();
        putOriented(0, obb.center(), 1);
        putOriented(3, obb.axisX(), obb.halfExtents().x());
        putOriented(6, obb.axisY(), obb.halfExtents().y());
        putOriented(9, obb.axisZ(), obb.halfExtents().z());
    }

    /** Writes the box around the transformed AABB (Arvo's method). */
    void worldBox(float[] m, int at, float[] box) {
        for (int axis = 0; axis < 3; axis++) {
            int row = at + 4 * axis;
            double center = coordinate(m, row, boxCenter);
            double half = Math.abs(m[row]) * boxHalf.x()
                    + Math.abs(m[row + 1]) * boxHalf.y()
                    + Math.abs(m[row + 2]) * boxHalf.z();
            half += (Math.abs(center) + half) * OUTWARD;
            box[axis] = (float) (center - half);
            box[axis + 3] = (float) (center + half);
        }
    }

    boolean sphereMayTouch(float[] m, int at, Planes planes, long set) {
        Vec3 center = sphere.center();
        double radius = sphere.radius() * greatestStretch(m, at);
        return planes.mayTouchSphere(
                coordinate(m, at, center), coordinate(m, at + 4, center), coordinate(m, at + 8, center), radius, set);
    }

    /** Writes the transformed OBB as {@link Planes#mayTouchOriented} takes it. */
    void orientedBox(float[] m, int at, double[] out) {
        for (int axis = 0; axis < 3; axis++) {
            int row = at + 4 * axis;
            double x = m[row];
            double y = m[row + 1];
            double z = m[row + 2];
            out[axis] = x * oriented[0] + y * oriented[1] + z * oriented[2] + m[row + 3];
            out[3 + axis] = x * oriented[3] + y * oriented[4] + z * oriented[5];
            out[6 + axis] = x * oriented[6] + y * oriented[7] + z * oriented[8];
            out[9 + axis] = x * oriented[9] + y * oriented[10] + z * oriented[11];
        }
    }

    static boolean isMirrored(float[] m, int at) {
        double x = (double) m[at + 5] * m[at + 10] - (double) m[at + 6] * m[at + 9];
        double y = (double) m[at + 6] * m[at + 8] - (double) m[at + 4] * m[at + 10];
        double z = (double) m[at + 4] * m[at + 9] - (double) m[at + 5] * m[at + 8];
        return m[at] * x + m[at + 1] * y + m[at + 2] * z < 0;
    }

    /**
     * Bounds how much a transform can lengthen a vector, by Gershgorin's circles. The longest column would be too
     * little under shear; without shear the two are equal.
     */
    private static double greatestStretch(float[] m, int at) {
        double xy = Math.abs(columnDot(m, at, at + 1));
        double xz = Math.abs(columnDot(m, at, at + 2));
        double yz = Math.abs(columnDot(m, at + 1, at + 2));
        double x = columnDot(m, at, at) + xy + xz;
        double y = columnDot(m, at + 1, at + 1) + xy + yz;
        double z = columnDot(m, at + 2, at + 2) + xz + yz;
        return Math.sqrt(Math.max(x, Math.max(y, z)));
    }

    private static double columnDot(float[] m, int a, int b) {
        return (double) m[a] * m[b] + (double) m[a + 4] * m[b + 4] + (double) m[a + 8] * m[b + 8];
    }

    private static double coordinate(float[] m, int row, Vec3 point) {
        return m[row] * point.x() + m[row + 1] * point.y() + m[row + 2] * point.z() + m[row + 3];
    }

    private void putOriented(int at, Vec3 vector, double scale) {
        oriented[at] = vector.x() * scale;
        oriented[at + 1] = vector.y() * scale;
        oriented[at + 2] = vector.z() * scale;
    }
}
