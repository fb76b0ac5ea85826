package dev.brume.benchmarks.cull;

import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.Sphere;
import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;

/** The solids that scenes are made of, simple enough that what a camera truly sees of them can be computed. */
final class PropShape {
    /** A ball two units across, like a bush or a boulder. */
    static final PropShape ROUND = new PropShape(new Vec3(1, 1, 1), true);

    /** A beam twelve units long, like a fence or a fallen tree. */
    static final PropShape LONG = new PropShape(new Vec3(6, 0.3, 0.3), false);

    final Vec3 half;
    final boolean isBall;
    final Volumes volumes;

    private PropShape(Vec3 half, boolean isBall) {
        this.half = half;
        this.isBall = isBall;
        Volumes box = Volumes.ofBox(new Vec3(-half.x(), -half.y(), -half.z()), half);
        volumes = isBall ? new Volumes(box.aabb(), new Sphere(new Vec3(0, 0, 0), half.x()), box.obb()) : box;
    }

    /** Writes the tightest box of a placed prop, as the bake finds it from the hull. */
    void worldBox(float[] transforms, int prop, float[] boxes) {
        for (int axis = 0; axis < 3; axis++) {
            int row = prop * Scene.FLOATS + 4 * axis;
            double x = Math.abs(transforms[row] * half.x());
            double y = Math.abs(transforms[row + 1] * half.y());
            double z = Math.abs(transforms[row + 2] * half.z());
            double reach = isBall ? Math.sqrt(x * x + y * y + z * z) : x + y + z;
            boxes[prop * Boxes.FLOATS + axis] = Math.nextDown((float) (transforms[row + 3] - reach));
            boxes[prop * Boxes.FLOATS + axis + 3] = Math.nextUp((float) (transforms[row + 3] + reach));
        }
    }
}
