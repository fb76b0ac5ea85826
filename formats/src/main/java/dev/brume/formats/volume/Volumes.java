package dev.brume.formats.volume;

import dev.brume.formats.Limits;

/** The three volumes of a model, in the model's own space. Each contains all of it. */
public record Volumes(Aabb aabb, Sphere sphere, Obb obb) {
    /** Checks that every number is finite and that no size is negative. */
    public Volumes {
        checkFinite("a corner of the AABB", aabb.min());
        checkSize("the AABB's size along X", aabb.max().x() - aabb.min().x());
        checkSize("the AABB's size along Y", aabb.max().y() - aabb.min().y());
        checkSize("the AABB's size along Z", aabb.max().z() - aabb.min().z());
        checkFinite("the sphere's center", sphere.center());
        checkSize("the sphere's radius", sphere.radius());
        checkFinite("the OBB's center", obb.center());
        checkSize("a half extent of the OBB", obb.halfExtents().x());
        checkSize("a half extent of the OBB", obb.halfExtents().y());
        checkSize("a half extent of the OBB", obb.halfExtents().z());
        checkFinite("an axis of the OBB", obb.axisX());
        checkFinite("an axis of the OBB", obb.axisY());
        checkFinite("an axis of the OBB", obb.axisZ());
    }

    /** Returns the volumes of a model of which only its box, from {@code min} to {@code max}, is known. */
    public static Volumes ofBox(Vec3 min, Vec3 max) {
        Vec3 center = new Vec3((min.x() + max.x()) / 2, (min.y() + max.y()) / 2, (min.z() + max.z()) / 2);
        Vec3 half = new Vec3(
                reach(center.x(), min.x(), max.x()),
                reach(center.y(), min.y(), max.y()),
                reach(center.z(), min.z(), max.z()));
        double radius = Math.sqrt(half.x() * half.x() + half.y() * half.y() + half.z() * half.z());
        return new Volumes(
                new Aabb(min, max),
                new Sphere(center, radius + 2 * Math.ulp(radius)),
                new Obb(center, half, new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1)));
    }

    private static double reach(double center, double min, double max) {
        return Math.max(center - min, max - center);
    }

    private static void checkFinite(String name, Vec3 point) {
        Limits.checkFinite(name, point.x());
        Limits.checkFinite(name, point.y());
        Limits.checkFinite(name, point.z());
    }

    private static void checkSize(String name, double size) {
        if (Limits.checkFinite(name, size) < 0) {
            throw new IllegalArgumentException(name + " is " + size + ", but must not be negative");
        }
    }
}
