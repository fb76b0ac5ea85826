package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Markers;
import dev.brume.editor.tool.object.ObjectLayers;
import dev.brume.editor.workspace.Selection;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import dev.brume.formats.volume.Aabb;
import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.Vec3;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The part of the selection that tools may touch, and its pivot. Both are worked out again only after a change. */
final class Chosen {
    private final Workspace workspace;
    private List<Object> inputs = List.of();
    private Items items = Items.NONE;
    private @Nullable Pivot pivot;

    Chosen(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns what is selected, less what is on a locked or hidden layer. */
    @SuppressWarnings("ReferenceEquality") // What an edit did not change is the very same object.
    Items items() {
        Selection selection = workspace.selection();
        MapSnapshot map = workspace.map();
        List<Object> now = List.of(
                selection.props(),
                selection.markers(),
                map.layers(),
                map.terrain().heights());
        if (inputs.isEmpty() || IntStream.range(0, now.size()).anyMatch(i -> now.get(i) != inputs.get(i))) {
            inputs = now;
            items = new ObjectLayers(map).open(new Items(selection.props(), selection.markers()));
            pivot = null;
        }
        return items;
    }

    /** Returns the common centre of the items, of which there must be some. */
    Pivot pivot() {
        Items current = items();
        if (pivot == null) {
            pivot = Pivot.of(current, workspace.preview().level().ground());
        }
        return pivot;
    }

    /**
     * Returns the items so that, of twins that are both selected, the one on the side of a point comes first and
     * leads. The other then mirrors it, and the map stays symmetric.
     */
    Items ledFrom(Vector3dc point) {
        if (workspace.symmetry() == Symmetry.NONE) {
            return items();
        }
        return new Items(
                items().props().stream()
                        .sorted(Comparator.comparingDouble(prop -> Vector2d.distanceSquared(
                                prop.placement().x(), prop.placement().z(), point.x(), point.z())))
                        .toList(),
                items().markers().stream()
                        .sorted(Comparator.comparingDouble(
                                marker -> Markers.centre(marker).distanceSquared(point.x(), point.z())))
                        .toList());
    }

    /** Returns the box around all that is selected, locked or not, or null if nothing is. */
    @Nullable
    Aabb bounds() {
        LiveLevel level = workspace.preview().level();
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        float[] box = new float[Boxes.FLOATS];
        for (Prop prop : workspace.selection().props()) {
            for (int handle : level.handles(prop.id())) {
                level.culler().box(handle, box, 0);
                min.min(new Vector3d(box[0], box[1], box[2]));
                max.max(new Vector3d(box[3], box[4], box[5]));
            }
        }
        for (Marker marker : workspace.selection().markers()) {
            for (Vector2d corner : Markers.outline(marker)) {
                Vector3d point = new Vector3d(corner.x, level.ground().heightAt(corner.x, corner.y), corner.y);
                min.min(point);
                max.max(point);
            }
        }
        return min.isFinite() ? new Aabb(new Vec3(min.x, min.y, min.z), new Vec3(max.x, max.y, max.z)) : null;
    }
}
