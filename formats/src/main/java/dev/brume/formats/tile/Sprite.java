package dev.brume.formats.tile;

/** A rectangle of an image, in pixels from its top left. */
public record Sprite(Image image, int x, int y, int width, int height) {}
