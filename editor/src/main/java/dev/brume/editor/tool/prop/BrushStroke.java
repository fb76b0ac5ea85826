package dev.brume.editor.tool.prop;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.Mirror;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.PropSet;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** A drag of a round brush over props. However fast the pointer moves, the dabs leave no gap. */
abstract class BrushStroke extends EditGesture {
    private static final double DABS_A_RADIUS = 3;

    /** In world units. */
    protected final double radius;

    protected final List<Mirror> mirrors;
    private @Nullable Vector2d last;

    BrushStroke(Workspace workspace, String title, double radius) {
        super(workspace.document(), title);
        this.radius = radius;
        mirrors = Mirror.allOf(workspace.map(), workspace.symmetry());
    }

    /** Draws a brush and its images. */
    static void sketchBrush(Sketch sketch, Workspace workspace, Pointer pointer, double radius, Sketch.Ink ink) {
        Sketch.Form form = Sketch.Form.FILLED;
        for (Mirror mirror : Mirror.allOf(workspace.map(), workspace.symmetry())) {
            Vector2d centre =
                    mirror.point(pointer.ground().x(), pointer.ground().z());
            sketch.groundCircle(centre.x, centre.y, radius, form, ink);
            form = Sketch.Form.OUTLINE;
        }
    }

    /** Works on the ground within the radius of a point. {@code edit.map()} does not show this update's dabs yet. */
    abstract void dab(Vector2dc centre, PropSet.Builder props);

    @Override
    public final void update(Pointer pointer) {
        MapSnapshot map = edit.map();
        // Near the horizon the pointer is very far away, and all the way there would be dabbed.
        Vector2d to = new Vector2d(pointer.ground().x(), pointer.ground().z())
                .max(new Vector2d(-2 * radius))
                .min(Mirror.sizeOf(map).add(2 * radius, 2 * radius));
        Vector2d from = last == null ? to : last;
        last = to;
        int dabs = (int) Math.max(1, Math.ceil(from.distance(to) / radius * DABS_A_RADIUS));
        PropSet.Builder props = map.props().edit();
        for (int i = 1; i <= dabs; i++) {
            dab(new Vector2d(from).lerp(to, (double) i / dabs), props);
        }
        PropSet next = props.build();
        if (next.count() != map.props().count()) {
            edit.show(map.withProps(next));
        }
    }
}
