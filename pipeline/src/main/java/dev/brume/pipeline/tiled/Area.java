package dev.brume.pipeline.tiled;

/** A rectangle of tiles, as Tiled counts them. */
record Area(int left, int top, int width, int height) {}
