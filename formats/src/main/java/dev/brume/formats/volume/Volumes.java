package dev.brume.formats.volume;

/** The three volumes of a model, in the model's own space. Each contains all of it. */
public record Volumes(Aabb aabb, Sphere sphere, Obb obb) {}
