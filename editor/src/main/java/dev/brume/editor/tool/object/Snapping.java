package dev.brume.editor.tool.object;

import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.workspace.Workspace;
import java.util.List;
import org.joml.Vector2d;

/** The grid and the angles that the tools for props and markers keep to. Holding Ctrl in a drag sets both aside. */
public final class Snapping {
    private static final double UNSNAPPED_KEY_TURN = 5;

    private final Workspace workspace;
    private final Option.Choice<Step> grid = new Option.Choice<>(
            "Grid",
            List.of(
                    new Step("Off", 0),
                    new Step("¼ tile", 0.25),
                    new Step("½ tile", 0.5),
                    new Step("1 tile", 1),
                    new Step("2 tiles", 2),
                    new Step("4 tiles", 4)));
    private final Option.Choice<Step> angle = new Option.Choice<>(
            "Angle",
            List.of(
                    new Step("Off", 0),
                    new Step("5°", 5),
                    new Step("15°", 15),
                    new Step("30°", 30),
                    new Step("45°", 45),
                    new Step("90°", 90)));

    private record Step(String title, double size) {
        double nearest(double value, double unit) {
            return size == 0 ? value : Math.round(value / (size * unit)) * size * unit;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** Starts at half a tile, which reaches both the corners and the middles of tiles, and at 15 degrees. */
    public Snapping(Workspace workspace) {
        this.workspace = workspace;
        grid.select(2);
        angle.select(2);
    }

    public Option.Choice<?> grid() {
        return grid;
    }

    public Option.Choice<?> angle() {
        return angle;
    }

    /** Returns the nearest coordinate on the grid, or the coordinate itself if {@code free}. */
    public double length(double value, boolean free) {
        return free
                ? value
                : grid.get().nearest(value, workspace.map().settings().tileSize());
    }

    /** Returns the point of the grid under the pointer. */
    public Vector2d point(Pointer pointer) {
        return new Vector2d(
                length(pointer.ground().x(), pointer.control()),
                length(pointer.ground().z(), pointer.control()));
    }

    /** Returns the nearest allowed angle, or the angle itself if {@code free}. */
    public double degrees(double value, boolean free) {
        return free ? value : angle.get().nearest(value, 1);
    }

    /** Returns by how many degrees one press of a key turns something. */
    public double keyTurn() {
        return angle.get().size == 0 ? UNSNAPPED_KEY_TURN : angle.get().size;
    }
}
