package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.PropPicker;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.view.Camera;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.volume.Aabb;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.terrain.Ground;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Draws the selected props: a box around each, or a dot for each when too many are in view for boxes to be read. */
final class SelectionSketch {
    private static final int MOST_BOXES = 150;
    private static final int MOST_TRACKED = 100_000;
    private static final int DOT_PIXELS = 9;
    /** A walk along the nine edges of the three faces that meet at corner 0. A corner's bits are X, Y and Z. */
    private static final int[] EDGE_WALK = {4, 0, 2, 0, 1, 3, 2, 6, 4, 5, 1};

    private final Workspace workspace;
    private List<Prop> tracked = List.of();
    private @Nullable IntGrid heights;
    private int stride = 1;
    private float[] origins = {};

    SelectionSketch(Workspace workspace) {
        this.workspace = workspace;
    }

    static Vector3d originOf(Prop prop, Ground ground) {
        Placement at = prop.placement();
        return new Vector3d(at.x(), at.y() + (at.grounded() ? ground.heightAt(at.x(), at.z()) : 0), at.z());
    }

    /** Draws the near side of a box that turns with a prop, around its frame and its door. */
    static void box(Sketch sketch, Workspace workspace, Prop prop, Sketch.Ink ink) {
        LiveLevel level = workspace.preview().level();
        int[] handles = level.handles(prop.id());
        if (handles.length == 0) {
            return;
        }
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int handle : handles) {
            Aabb box = level.culler().volumes(level.culler().model(handle)).aabb();
            min.min(new Vector3d(box.min().x(), box.min().y(), box.min().z()));
            max.max(new Vector3d(box.max().x(), box.max().y(), box.max().z()));
        }
        Matrix4d toWorld = PropPicker.transform(level.culler(), handles[0]);
        List<Vector3dc> walk = new ArrayList<>();
        Vector3d eye = new Screen(workspace.camera())
                .towardsViewer(toWorld.transformPosition(new Vector3d(min).lerp(max, 0.5)));
        toWorld.invertAffine(new Matrix4d()).transformDirection(eye);
        int nearest = (eye.x > 0 ? 1 : 0) | (eye.y > 0 ? 2 : 0) | (eye.z > 0 ? 4 : 0);
        for (int step : EDGE_WALK) {
            int corner = step ^ nearest;
            walk.add(toWorld.transformPosition(new Vector3d(
                    (corner & 1) == 0 ? min.x : max.x,
                    (corner & 2) == 0 ? min.y : max.y,
                    (corner & 4) == 0 ? min.z : max.z)));
        }
        sketch.path(walk, Sketch.Form.LINE, ink);
    }

    void addTo(Sketch sketch) {
        List<Prop> props = workspace.selection().props();
        List<Prop> boxed = props.size() <= MOST_BOXES ? props : dotsUnlessFew(sketch, props);
        boxed.forEach(prop -> box(sketch, workspace, prop, Sketch.Ink.SELECTION));
    }

    /** Returns the props in view if they are few. Otherwise it draws one dot for each patch of the screen with any. */
    private List<Prop> dotsUnlessFew(Sketch sketch, List<Prop> props) {
        track(props);
        Camera camera = workspace.camera();
        Screen screen = new Screen(camera);
        int patchesWide = camera.width() / DOT_PIXELS + 1;
        BitSet dotted = new BitSet();
        List<Vector3dc> dots = new ArrayList<>();
        List<Prop> inView = new ArrayList<>();
        for (int i = 0; i < origins.length; i += 3) {
            Vector2d at = screen.of(origins[i], origins[i + 1], origins[i + 2]);
            if (at.x >= 0 && at.x < camera.width() && at.y >= 0 && at.y < camera.height()) {
                int patch = (int) at.y / DOT_PIXELS * patchesWide + (int) at.x / DOT_PIXELS;
                if (!dotted.get(patch)) {
                    dotted.set(patch);
                    dots.add(new Vector3d(origins[i], origins[i + 1], origins[i + 2]));
                }
                if (inView.size() <= MOST_BOXES) {
                    inView.add(props.get(i / 3 * stride));
                }
            }
        }
        if (inView.size() <= MOST_BOXES) {
            return inView;
        }
        sketch.path(dots, Sketch.Form.DOTS, Sketch.Ink.SELECTION);
        return List.of();
    }

    @SuppressWarnings("ReferenceEquality") // What an edit did not change is the very same object.
    private void track(List<Prop> props) {
        if (props == tracked && workspace.preview().level().terrain().heights() == heights) {
            return;
        }
        tracked = props;
        heights = workspace.preview().level().terrain().heights();
        stride = 1 + (props.size() - 1) / MOST_TRACKED;
        origins = new float[3 * ((props.size() + stride - 1) / stride)];
        Ground ground = workspace.preview().level().ground();
        for (int i = 0; i < origins.length; i += 3) {
            Vector3d origin = originOf(props.get(i / 3 * stride), ground);
            origins[i] = (float) origin.x;
            origins[i + 1] = (float) origin.y;
            origins[i + 2] = (float) origin.z;
        }
    }
}
