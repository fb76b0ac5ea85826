package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.workspace.Workspace;
import dev.brume.runtime.cull.Frustum;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A press that draws a box on the screen once it moves, and is a click if it never does. */
final class BoxGesture implements Gesture {
    private final Workspace workspace;
    private final Pointer press;
    private final Runnable click;
    private final Consumer<Frustum> boxed;
    private @Nullable Pointer corner;

    BoxGesture(Workspace workspace, Pointer press, Runnable click, Consumer<Frustum> boxed) {
        this.workspace = workspace;
        this.press = press;
        this.click = click;
        this.boxed = boxed;
    }

    @Override
    public void update(Pointer pointer) {
        if (corner != null || Screen.isDrag(press, pointer)) {
            corner = pointer;
        }
    }

    @Override
    public void end() {
        if (corner == null) {
            click.run();
        } else {
            boxed.accept(new Screen(workspace.camera())
                    .frustum(
                            Math.min(press.screenX(), corner.screenX()), Math.min(press.screenY(), corner.screenY()),
                            Math.max(press.screenX(), corner.screenX()), Math.max(press.screenY(), corner.screenY())));
        }
    }

    @Override
    public void cancel() {}

    @Override
    public boolean sketch(Sketch sketch) {
        if (corner != null) {
            sketch.path(
                    List.of(inView(press, press), inView(corner, press), inView(corner, corner), inView(press, corner)),
                    Sketch.Form.FILLED,
                    press.control() ? Sketch.Ink.ERASE : Sketch.Ink.CURSOR);
        }
        return corner != null;
    }

    private Vector3dc inView(Pointer column, Pointer row) {
        return workspace
                .camera()
                .ray(column.screenX(), row.screenY())
                .at(workspace.camera().distance());
    }
}
