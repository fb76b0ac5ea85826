package dev.brume.editor.tool.ground;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Lays an even slope from the height where a drag starts to the height where it ends. */
public final class RampTool implements Tool {
    private static final double SHORTEST = 0.5;

    private final Workspace workspace;
    private final Option.Amount width = new Option.Amount("Width", 4, 1, 64, 1);
    private final Option.Amount softEdge = new Option.Amount("Soft edge %", 50, 0, 100, 10);
    private final List<Option> options = List.of(width, softEdge);

    public RampTool(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public String hint() {
        return layout().isSquareGrid()
                ? "Drag: lay a ramp from one height to another    Shift: keep to the grid    [ ]: width"
                : GroundGesture.FLAT_MAP_HINT;
    }

    @Override
    public List<Option> options() {
        return options;
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        return layout().isSquareGrid() ? new Drag(pointer) : null;
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        return SizeKeys.action(verb, width);
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        if (pointer != null && layout().isSquareGrid()) {
            double size = workspace.map().settings().tileSize();
            Vector2d at = new Vector2d(pointer.ground().x(), pointer.ground().z()).div(size);
            for (Reflection copy : workspace.symmetry().copies(layout())) {
                Vector3dc centre = inWorld(copy, at, 0);
                sketch.groundCircle(
                        centre.x(), centre.z(), width.get() / 2 * size, Sketch.Form.OUTLINE, Sketch.Ink.CURSOR);
            }
        }
    }

    private TileLayout layout() {
        return workspace.map().layout();
    }

    private Vector3dc inWorld(Reflection copy, Vector2dc at, double steps) {
        double size = workspace.map().settings().tileSize();
        return new Vector3d(
                copy.x(at.x(), at.y(), layout().width()) * size,
                steps / Terrain.STEPS_PER_UNIT,
                copy.y(at.x(), at.y(), layout().height()) * size);
    }

    private final class Drag extends GroundGesture {
        private final Vector2dc pressed;
        private @Nullable Ramp ramp;
        private double startHeight;
        private double endHeight;

        Drag(Pointer pointer) {
            super(workspace, "Lay ramp");
            pressed = onMap(aim(pointer));
        }

        @Override
        public void update(Pointer pointer) {
            Vector2d start = new Vector2d(pressed);
            Vector2d end = onMap(aim(pointer));
            if (pointer.shift()) {
                end = onGridLine(start.round(), end);
            }
            Clay clay = freshClay();
            ramp = start.distance(end) < SHORTEST
                    ? null
                    : new Ramp(start, end, width.get(), width.get() / 2 * softEdge.get() / 100);
            if (ramp != null) {
                startHeight = heightAt(start);
                endHeight = heightAt(end);
                clay.press(ramp, ramp.between(startHeight, endHeight));
            }
            edit.show(clay.map());
        }

        @Override
        public boolean sketch(Sketch sketch) {
            Ramp shown = ramp;
            if (shown == null) {
                return false;
            }
            double rise = Math.abs(endHeight - startHeight) / Terrain.STEPS_PER_UNIT;
            double slope = Math.toDegrees(Math.atan2(rise, shown.length() * tileSize));
            boolean walkable = slope <= edit.before().settings().maxSlope();
            Sketch.Ink ink = walkable ? Sketch.Ink.CURSOR : Sketch.Ink.ERASE;
            double half = width.get() / 2;
            for (Reflection copy : workspace.symmetry().copies(layout())) {
                sketch.path(
                        List.of(
                                inWorld(copy, shown.point(0, -half), startHeight),
                                inWorld(copy, shown.point(0, half), startHeight),
                                inWorld(copy, shown.point(shown.length(), half), endHeight),
                                inWorld(copy, shown.point(shown.length(), -half), endHeight)),
                        Sketch.Form.OUTLINE,
                        ink);
            }
            String label = Math.round(slope) + (walkable ? "°" : "°, too steep to walk");
            sketch.pin(inWorld(Reflection.NONE, shown.point(shown.length(), 0), endHeight), 3, ink, label);
            return true;
        }

        private Vector2d onMap(Vector2d point) {
            return point.max(new Vector2d()).min(new Vector2d(layout().width(), layout().height()));
        }
    }

    /** Returns the corner nearest to {@code end} in the same row, column or diagonal as {@code start}. */
    private static Vector2d onGridLine(Vector2dc start, Vector2dc end) {
        Vector2d way = new Vector2d(end).sub(start);
        return Stream.of(new Vector2d(1, 0), new Vector2d(0, 1), new Vector2d(1, 1), new Vector2d(1, -1))
                .map(line -> line.mul(Math.rint(way.dot(line) / line.lengthSquared()))
                        .add(start))
                .min(Comparator.comparingDouble(corner -> corner.distance(end)))
                .orElseThrow();
    }
}
