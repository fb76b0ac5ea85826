package dev.brume.editor.tool.arrange;

import dev.brume.editor.document.Document;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.Change;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Markers;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.tool.object.Twins;
import dev.brume.editor.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A press that becomes a drag of the selection and its twins once it moves, and is a click if it never does. */
final class DragGesture implements Gesture {
    /** Baking more than this on every move of the mouse would stutter, so they are dots until the release. */
    private static final int MOST_MOVED_LIVE = 1_500;

    private final Workspace workspace;
    private final Items items;
    private final Handle handle;
    private final Pointer press;
    private final Runnable click;
    private Pointer pointer;
    private @Nullable Started started;
    private @Nullable Motion motion;

    private record Started(Document.Edit edit, Twins twins, Handle.Drag drag) {}

    DragGesture(Workspace workspace, Items items, Handle handle, Pointer press, Runnable click) {
        this.workspace = workspace;
        this.items = items;
        this.handle = handle;
        this.press = press;
        this.click = click;
        pointer = press;
    }

    @Override
    public void update(Pointer at) {
        pointer = at;
        if (started == null) {
            if (!Screen.isDrag(press, at)) {
                return;
            }
            Document.Edit edit = workspace.document().begin(handle.verb() + " " + items.title());
            started = new Started(
                    edit,
                    new Twins(edit.before(), workspace.symmetry(), items),
                    handle.grab().apply(press));
        }
        Motion next = started.drag.follow(at);
        if (next != null && !next.equals(motion)) {
            motion = next;
            if (started.twins.count() <= MOST_MOVED_LIVE) {
                started.edit.show(started.twins.changed(next.change()));
            }
        }
    }

    @Override
    public void end() {
        if (started == null) {
            click.run();
            return;
        }
        if (motion != null && started.twins.count() > MOST_MOVED_LIVE) {
            started.edit.show(started.twins.changed(motion.change()));
        }
        started.edit.commit();
    }

    @Override
    public void cancel() {
        if (started != null) {
            started.edit.cancel();
        }
    }

    @Override
    public boolean sketch(Sketch sketch) {
        if (started == null || motion == null) {
            return false;
        }
        if (started.twins.count() > MOST_MOVED_LIVE) {
            sketchSample(sketch, motion.change());
        }
        started.drag.sketch(sketch, motion);
        if (motion instanceof Motion.Shift shift) {
            for (Sketch.Path mark : handle.marks()) {
                sketch.path(
                        mark.points().stream()
                                .<Vector3dc>map(point -> new Vector3d(point).add(shift.by()))
                                .toList(),
                        mark.form(),
                        Sketch.Ink.HOVER);
            }
        } else if (!(motion instanceof Motion.Reshape)) {
            handle.sketch(sketch, true);
        }
        sketch.pin(pointer.ground(), 2, Sketch.Ink.HOVER, motion.label());
        return true;
    }

    private void sketchSample(Sketch sketch, Change change) {
        List<Vector3dc> dots = new ArrayList<>();
        int stride = 1 + items.size() / MOST_MOVED_LIVE;
        for (int i = 0; i < items.props().size(); i += stride) {
            dots.add(SelectionSketch.originOf(
                    change.prop().apply(items.props().get(i)),
                    workspace.preview().level().ground()));
        }
        for (int i = 0; i < items.markers().size(); i += stride) {
            Vector2d centre =
                    Markers.centre(change.marker().apply(items.markers().get(i)));
            dots.add(sketch.onGround(centre.x, centre.y));
        }
        sketch.path(dots, Sketch.Form.DOTS, Sketch.Ink.HOVER);
    }
}
