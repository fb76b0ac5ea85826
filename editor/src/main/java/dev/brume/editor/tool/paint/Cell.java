package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;

/** A place in a grid of tiles or of fog cells. It may be off the map. */
public record Cell(int x, int y) {
    /** Returns where it goes under a reflection that results in a grid of this size. */
    public Cell reflected(Reflection reflection, int gridWidth, int gridHeight) {
        return new Cell((int) reflection.x(x, y, gridWidth - 1), (int) reflection.y(x, y, gridHeight - 1));
    }
}
