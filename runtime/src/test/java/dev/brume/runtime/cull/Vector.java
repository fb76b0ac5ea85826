package dev.brume.runtime.cull;

import dev.brume.formats.volume.Vec3;
import java.util.Random;

record Vector(double x, double y, double z) {
    static final Vector ZERO = new Vector(0, 0, 0);

    static Vector axis(int axis) {
        return new Vector(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
    }

    static Vector random(Random random) {
        return new Vector(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).unit();
    }

    /** Returns three perpendicular unit vectors. */
    static Vector[] randomAxes(Random random) {
        Vector first = random(random);
        Vector second = first.cross(random(random)).unit();
        return new Vector[] {first, second, first.cross(second)};
    }

    double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y, z + other.z);
    }

    Vector minus(Vector other) {
        return plus(other.times(-1));
    }

    Vector times(double factor) {
        return new Vector(x * factor, y * factor, z * factor);
    }

    double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vector cross(Vector other) {
        return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Vector unit() {
        return times(1 / length());
    }

    Vector transformed(float[] m) {
        return new Vector(
                m[0] * x + m[1] * y + m[2] * z + m[3],
                m[4] * x + m[5] * y + m[6] * z + m[7],
                m[8] * x + m[9] * y + m[10] * z + m[11]);
    }

    /** Returns a transform that only moves to this point. */
    float[] translation() {
        return new float[] {1, 0, 0, (float) x, 0, 1, 0, (float) y, 0, 0, 1, (float) z};
    }

    Vec3 toVec3() {
        return new Vec3(x, y, z);
    }
}
