package dev.brume.formats.volume;

/** A point or a direction. */
public record Vec3(double x, double y, double z) {}
