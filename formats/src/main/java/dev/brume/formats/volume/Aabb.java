package dev.brume.formats.volume;

/** A box aligned with the axes. */
public record Aabb(Vec3 min, Vec3 max) {}
