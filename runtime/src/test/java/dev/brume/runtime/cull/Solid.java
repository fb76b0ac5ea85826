package dev.brume.runtime.cull;

import dev.brume.formats.volume.Aabb;
import dev.brume.formats.volume.Obb;
import dev.brume.formats.volume.Sphere;
import dev.brume.formats.volume.Volumes;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A small mesh with volumes that touch it, so that a test which is off by a hair drops a vertex. */
record Solid(List<Vector> vertices, Volumes volumes) {
    /** The triangles over eight vertices that are numbered as a box's corners. */
    static final int[] TRIANGLES = {
        0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3
    };

    /** Returns a box, which may be turned, off the origin, long, flat, a line or a point. */
    static Solid random(Random random) {
        Vector[] axes = random.nextBoolean()
                ? Vector.randomAxes(random)
                : new Vector[] {Vector.axis(0), Vector.axis(1), Vector.axis(2)};
        Vector centre = Vector.random(random).times(random.nextDouble(2));
        Vector half = new Vector(size(random), size(random), size(random));
        Vector[] corners = new Vector[8];
        Arrays.fill(corners, centre);
        for (int i = 0; i < 24; i++) {
            corners[i / 3] =
                    corners[i / 3].plus(axes[i % 3].times(half.get(i % 3) * (((i / 3) >> (i % 3) & 1) * 2 - 1)));
        }
        return new Solid(
                List.of(corners),
                new Volumes(
                        new Aabb(
                                extreme(corners, -1).toVec3(),
                                extreme(corners, 1).toVec3()),
                        new Sphere(centre.toVec3(), half.length()),
                        new Obb(centre.toVec3(), half.toVec3(), axes[0].toVec3(), axes[1].toVec3(), axes[2].toVec3())));
    }

    /** Returns a transform with no translation: plain, turned, stretched or sheared, and at times mirrored. */
    static float[] randomTransform(Random random) {
        int kind = random.nextInt(4);
        Vector[] axes = Vector.randomAxes(random);
        double scale = Camera.logUniform(random, 0.05, 5);
        int mirroredAxis = random.nextInt(6);
        float[] transform = new float[12];
        for (int column = 0; column < 3; column++) {
            Vector image = kind == 0 ? Vector.axis(column) : kind == 3 ? Vector.random(random) : axes[column];
            double stretch = scale * (kind >= 2 ? random.nextDouble(0.1, 3) : 1) * (column == mirroredAxis ? -1 : 1);
            for (int row = 0; row < 3; row++) {
                transform[row * 4 + column] = (float) (image.get(row) * stretch);
            }
        }
        return transform;
    }

    static void translate(float[] transform, Vector by) {
        for (int row = 0; row < 3; row++) {
            transform[row * 4 + 3] += (float) by.get(row);
        }
    }

    Vector[] placed(float[] transform) {
        Vector[] placed = new Vector[8];
        Arrays.setAll(placed, i -> vertices.get(i).transformed(transform));
        return placed;
    }

    /** Returns the box around the placed vertices, rounded outward by no more than it must be. */
    float[] worldBox(float[] transform) {
        Vector[] placed = placed(transform);
        Vector min = extreme(placed, -1);
        Vector max = extreme(placed, 1);
        float[] box = new float[6];
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = -roundedUp(-min.get(axis));
            box[axis + 3] = roundedUp(max.get(axis));
        }
        return box;
    }

    private static float roundedUp(double value) {
        return (float) value < value ? Math.nextUp((float) value) : (float) value;
    }

    private static Vector extreme(Vector[] points, int sign) {
        Vector best = points[0].times(sign);
        for (Vector point : points) {
            best = new Vector(
                    Math.max(best.x(), sign * point.x()),
                    Math.max(best.y(), sign * point.y()),
                    Math.max(best.z(), sign * point.z()));
        }
        return best.times(sign);
    }

    private static double size(Random random) {
        return random.nextInt(5) == 0 ? 0 : Camera.logUniform(random, 0.05, 4);
    }
}
