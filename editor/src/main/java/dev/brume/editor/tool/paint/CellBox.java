package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;

/** A rectangle of cells, with all four bounds included. It is empty when they cross. */
public record CellBox(int left, int top, int right, int bottom) {
    /** Returns the box with two opposite corners. */
    public static CellBox between(Cell one, Cell other) {
        return new CellBox(
                Math.min(one.x(), other.x()), Math.min(one.y(), other.y()),
                Math.max(one.x(), other.x()), Math.max(one.y(), other.y()));
    }

    /** Returns the box of a size that starts at a cell. */
    public static CellBox at(int left, int top, int width, int height) {
        return new CellBox(left, top, left + width - 1, top + height - 1);
    }

    /** Returns the box of a size with a cell in its middle. */
    public static CellBox around(Cell centre, int width, int height) {
        return at(centre.x() - (width - 1) / 2, centre.y() - (height - 1) / 2, width, height);
    }

    public int width() {
        return right - left + 1;
    }

    public int height() {
        return bottom - top + 1;
    }

    public boolean isEmpty() {
        return right < left || bottom < top;
    }

    /** Returns the cells that are in both boxes. */
    public CellBox within(CellBox other) {
        return new CellBox(
                Math.max(left, other.left), Math.max(top, other.top),
                Math.min(right, other.right), Math.min(bottom, other.bottom));
    }

    /** Returns the smallest box that holds both. */
    public CellBox including(CellBox other) {
        return new CellBox(
                Math.min(left, other.left), Math.min(top, other.top),
                Math.max(right, other.right), Math.max(bottom, other.bottom));
    }

    /** Returns where it goes when a grid of a size is reflected. */
    public CellBox reflected(Reflection reflection, int gridWidth, int gridHeight) {
        return between(
                new Cell(left, top).reflected(reflection, gridWidth, gridHeight),
                new Cell(right, bottom).reflected(reflection, gridWidth, gridHeight));
    }
}
