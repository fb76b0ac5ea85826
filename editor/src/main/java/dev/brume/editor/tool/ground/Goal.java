package dev.brume.editor.tool.ground;

import dev.brume.formats.grid.IntGrid;

/** The height, in steps, that a tool draws each corner toward. */
interface Goal {
    /** Returns the goal of corner (x, y), which symmetry made a copy of the corner (fromX, fromY) of the imprint. */
    double at(int x, int y, int fromX, int fromY);

    /** Makes the goal for one rectangle of the ground. */
    interface Source {
        Goal over(IntGrid heights, Corners corners);
    }

    static Source level(double height) {
        return (heights, corners) -> (x, y, fromX, fromY) -> height;
    }

    static Source higherBy(double rise) {
        return (heights, corners) -> (x, y, fromX, fromY) -> heights.get(x, y) + rise;
    }

    /** Returns the mean of the corners within {@code reach} along both axes. */
    static Source mean(int reach) {
        return (heights, corners) -> new LocalMeans(heights, corners, reach);
    }
}
