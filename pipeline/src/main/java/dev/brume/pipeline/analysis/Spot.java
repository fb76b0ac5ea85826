package dev.brume.pipeline.analysis;

import dev.brume.pipeline.map.MapSnapshot;

/**
 * A place on the ground, or beyond its edge.
 *
 * @param x world X
 * @param z world Z
 * @param onMap whether the map has a fog cell ({@code cellX}, {@code cellY})
 */
public record Spot(double x, double z, int cellX, int cellY, boolean onMap) {
    static Spot at(double x, double z, MapSnapshot map) {
        return at(x, z, map.settings().cellSize(), map.cellsWide(), map.cellsHigh());
    }

    static Spot at(double x, double z, double cellSize, int width, int height) {
        int cellX = (int) Math.floor(x / cellSize);
        int cellY = (int) Math.floor(z / cellSize);
        return new Spot(x, z, cellX, cellY, cellX >= 0 && cellX < width && cellY >= 0 && cellY < height);
    }

    static Spot ofCell(int x, int y, double cellSize) {
        return new Spot((x + 0.5) * cellSize, (y + 0.5) * cellSize, x, y, true);
    }
}
