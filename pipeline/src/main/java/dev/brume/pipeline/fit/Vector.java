package dev.brume.pipeline.fit;

import dev.brume.formats.volume.Vec3;

/** A vector with the arithmetic that fitting needs. */
record Vector(double x, double y, double z) {
    static final Vector X = new Vector(1, 0, 0);
    static final Vector Y = new Vector(0, 1, 0);
    static final Vector Z = new Vector(0, 0, 1);

    static Vector at(float[] points, int index) {
        return new Vector(points[index * 3], points[index * 3 + 1], points[index * 3 + 2]);
    }

    Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y, z + other.z);
    }

    Vector minus(Vector other) {
        return new Vector(x - other.x, y - other.y, z - other.z);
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

    /** Returns some unit vector at right angles to this unit vector. */
    Vector perpendicular() {
        return cross(Math.abs(x) < 0.7 ? X : Y).unit();
    }

    /** Adding zero turns a negative zero, which would be printed with its sign, into zero. */
    Vec3 toVec3() {
        return new Vec3(x + 0.0, y + 0.0, z + 0.0);
    }
}
