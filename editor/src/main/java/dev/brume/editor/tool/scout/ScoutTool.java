package dev.brume.editor.tool.scout;

import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.Scouts;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.workspace.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drags scouts over the map to open the fog. Scouts are not part of the map, so this makes no undo step. */
public final class ScoutTool implements Tool {
    private final Workspace workspace;
    private final Option.Amount radius = new Option.Amount("Sight radius in cells", Scouts.FIRST_RADIUS, 0, 255, 1);

    public ScoutTool(Workspace workspace) {
        this.workspace = workspace;
        workspace.onChange(() -> workspace.preview().scouts().setRadius(radius.whole()));
    }

    @Override
    public String hint() {
        return "Drag: move the nearest scout    Shift+click: add one    Ctrl+click: remove one";
    }

    @Override
    public List<Option> options() {
        return List.of(radius);
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        Scouts scouts = workspace.preview().scouts();
        double x = pointer.ground().x();
        double z = pointer.ground().z();
        Scout scout = pointer.shift() ? scouts.add(x, z) : scouts.nearest(x, z);
        if (pointer.control()) {
            scouts.remove(scout);
            return null;
        }
        double fromX = scout.x();
        double fromZ = scout.z();
        scout.jumpTo(x, z);
        return new Gesture() {
            @Override
            public void update(Pointer at) {
                scout.walkTo(at.ground().x(), at.ground().z());
            }

            @Override
            public void cancel() {
                scout.jumpTo(fromX, fromZ);
            }
        };
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        if (pointer != null) {
            Scout scout = workspace
                    .preview()
                    .scouts()
                    .nearest(pointer.ground().x(), pointer.ground().z());
            sketch.pin(sketch.onGround(scout.x(), scout.z()), 11, Sketch.Ink.CURSOR, "");
        }
    }
}
