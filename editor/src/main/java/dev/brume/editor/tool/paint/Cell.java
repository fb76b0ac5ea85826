package dev.brume.editor.tool.paint;

/** A place in a grid of tiles or of fog cells. It may be off the map. */
public record Cell(int x, int y) {}
