package dev.brume.pipeline.fit;

import dev.brume.formats.volume.Aabb;
import dev.brume.formats.volume.Obb;
import dev.brume.formats.volume.Sphere;
import dev.brume.formats.volume.Volumes;

/**
 * The convex hull of a {@link PointCloud}. Every answer errs outward, by a few millionths of the cloud's size. Safe to
 * use from several threads.
 */
public final class Hull {
    private final float[] points;
    private final float[] box;
    private final double margin;
    private final SupportTree solid;
    private final SupportTree seenFromAbove;

    /** How far, along each axis, a point that was dropped may lie outside the hull of those kept. */
    private final Vector slack;

    Hull(float[] points, float[] box, int thinnings, double margin) {
        this.points = points;
        this.box = box;
        this.margin = margin;
        solid = new SupportTree(points);
        float[] flat = points.clone();
        for (int at = 1; at < flat.length; at += 3) {
            flat[at] = 0;
        }
        seenFromAbove = new SupportTree(PointCloud.outerPoints(flat, flat.length / 3));
        slack = Vector.at(box, 1).minus(Vector.at(box, 0)).times((thinnings + 1.0) / Lattice.STEPS);
    }

    /** Returns the greatest dot product of any point with (x, y, z), which need not be a unit vector. */
    public double reach(double x, double y, double z) {
        double reach = SupportTree.reachOfBox(box, x, y, z);
        boolean alongAnAxis = (x == 0 ? 1 : 0) + (y == 0 ? 1 : 0) + (z == 0 ? 1 : 0) >= 2;
        if (!alongAnAxis) {
            double error = Math.abs(x) * slack.x() + Math.abs(y) * slack.y() + Math.abs(z) * slack.z();
            reach = Math.min(reach, (y == 0 ? seenFromAbove : solid).reach(x, y, z) + error);
        }
        return margin == 0 ? reach : reach + margin * Math.sqrt(x * x + y * y + z * z);
    }

    /**
     * Writes the box of this hull under any affine transform, rounded outward. Allocates nothing.
     *
     * @param transforms holds, from {@code offset}, the three rows of a 3x4 matrix
     * @param boxes receives, from {@code boxOffset}, the least and then the greatest x, y and z
     */
    public void worldBox(float[] transforms, int offset, float[] boxes, int boxOffset) {
        for (int axis = 0; axis < 3; axis++) {
            int row = offset + axis * 4;
            double x = transforms[row];
            double y = transforms[row + 1];
            double z = transforms[row + 2];
            boxes[boxOffset + axis] = 0 - roundUp(reach(-x, -y, -z) - transforms[row + 3]);
            boxes[boxOffset + axis + 3] = roundUp(reach(x, y, z) + transforms[row + 3]);
        }
    }

    /** Fits the exact box along the axes, the smallest sphere and a nearly smallest turned box. */
    public Volumes fitVolumes() {
        Vector widening = new Vector(margin, margin, margin);
        Aabb aabb = new Aabb(
                Vector.at(box, 0).minus(widening).toVec3(),
                Vector.at(box, 1).plus(widening).toVec3());
        Sphere ball = SmallestSphere.around(points);
        Sphere sphere = new Sphere(ball.center(), ball.radius() + slack.length() + margin);
        return new Volumes(aabb, sphere, boxAlong(new BoxSearch(points, solid).bestFrame()));
    }

    private Obb boxAlong(Frame frame) {
        Vector centre = new Vector(0, 0, 0);
        double[] half = new double[3];
        for (int i = 0; i < 3; i++) {
            Vector axis = frame.axis(i);
            double high = reach(axis.x(), axis.y(), axis.z());
            double low = -reach(-axis.x(), -axis.y(), -axis.z());
            centre = centre.plus(axis.times((high + low) / 2));
            half[i] = (high - low) / 2;
        }
        // Turned axes are not exactly perpendicular in doubles, which tells far from the origin.
        double rounding = frame.equals(Frame.WORLD) ? 0 : centre.length() * 1e-12;
        return new Obb(
                centre.toVec3(),
                new Vector(half[0] + rounding, half[1] + rounding, half[2] + rounding).toVec3(),
                frame.x().toVec3(),
                frame.y().toVec3(),
                frame.z().toVec3());
    }

    private static float roundUp(double value) {
        float nearest = (float) value;
        return nearest < value ? Math.nextUp(nearest) : nearest;
    }
}
