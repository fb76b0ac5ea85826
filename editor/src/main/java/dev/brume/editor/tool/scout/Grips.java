package dev.brume.editor.tool.scout;

import dev.brume.editor.preview.Doors;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.PropPicker;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.Prop;
import java.util.Comparator;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds what of the fog preview is under the pointer. */
final class Grips {
    private static final double PIXELS = 14;

    private final Workspace workspace;
    private final Pointer pointer;
    private final Screen screen;
    private final Sketch ground;

    Grips(Workspace workspace, Pointer pointer) {
        this.workspace = workspace;
        this.pointer = pointer;
        screen = new Screen(workspace.camera());
        ground = ScoutSketch.groundOf(workspace);
    }

    /** Of scouts on one cell, the selected one is found. */
    @Nullable
    Scout scout() {
        Scout selected = workspace.preview().scouts().selected();
        return workspace.preview().scouts().all().stream()
                .filter(scout -> touches(ground.onGround(scout.x(), scout.z())))
                .min(Comparator.<Scout>comparingDouble(scout -> pixelsTo(ground.onGround(scout.x(), scout.z())))
                        .thenComparing(scout -> !scout.equals(selected)))
                .orElse(null);
    }

    boolean isOnConeHandle() {
        Scout scout = workspace.preview().scouts().selected();
        return scout.traits().hasCone() && touches(ScoutSketch.handleOf(workspace, scout));
    }

    /** An open door may have nothing left to draw, so it is also found by its pin. */
    @Nullable
    Prop door() {
        Doors doors = workspace.preview().doors();
        for (Prop door : doors.opened()) {
            if (touches(ground.onGround(door.placement().x(), door.placement().z()))) {
                return door;
            }
        }
        PropPicker.Hit hit = new PropPicker(workspace).at(pointer);
        return hit != null && doors.isDoor(hit.prop()) ? hit.prop() : null;
    }

    boolean touches(Vector3dc point) {
        return pixelsTo(point) <= PIXELS;
    }

    private double pixelsTo(Vector3dc point) {
        return screen.of(point).distance(pointer.screenX(), pointer.screenY());
    }
}
