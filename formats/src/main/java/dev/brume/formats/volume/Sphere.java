package dev.brume.formats.volume;

/** A ball. */
public record Sphere(Vec3 center, double radius) {}
