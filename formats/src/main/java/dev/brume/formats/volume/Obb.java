package dev.brume.formats.volume;

/** A box along three perpendicular unit axes; {@code halfExtents} holds its half size along each, in order. */
public record Obb(Vec3 center, Vec3 halfExtents, Vec3 axisX, Vec3 axisY, Vec3 axisZ) {}
