package dev.brume.editor.tool;

import dev.brume.editor.view.Ray;
import dev.brume.pipeline.map.MapSnapshot;
import org.joml.Vector3dc;

/**
 * Where the mouse is, on the screen and in the world, and which keys are held.
 *
 * @param ground where the ray meets the ground, which may be off the map
 * @param control Ctrl, or Command on macOS
 */
public record Pointer(
        double screenX, double screenY, Ray ray, Vector3dc ground, boolean shift, boolean control, boolean alt) {
    /** Returns whether the ground under the pointer is part of a map. */
    public boolean isOn(MapSnapshot map) {
        double tileSize = map.settings().tileSize();
        return map.layout().tileAt(ground.x() / tileSize, ground.z() / tileSize) >= 0;
    }

    /** Returns the column under the pointer, in a grid whose cells are {@code cellSize} world units a side. */
    public int column(double cellSize) {
        return (int) Math.floor(ground.x() / cellSize);
    }

    /** Returns the row under the pointer, in a grid whose cells are {@code cellSize} world units a side. */
    public int row(double cellSize) {
        return (int) Math.floor(ground.z() / cellSize);
    }
}
