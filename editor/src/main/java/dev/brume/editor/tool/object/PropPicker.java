package dev.brume.editor.tool.object;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.volume.Boxes;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.VisibleProps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds props through the culler, so that the cost depends on what is under the pointer and not on the map. */
public final class PropPicker {
    /** A rug that lies exactly on the ground is hit too. */
    private static final double GROUND_SLACK = 0.01;

    private final Workspace workspace;
    private final VisibleProps inBox = new VisibleProps();

    /** A prop, and the point of its surface that was hit. */
    public record Hit(Prop prop, Vector3dc point) {}

    public PropPicker(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the nearest prop whose triangles are under the pointer, in front of the ground, or null. */
    public @Nullable Hit at(Pointer pointer) {
        if (!workspace.shown().contains(ViewOption.PROPS)) {
            return null;
        }
        LiveLevel level = workspace.preview().level();
        ObjectLayers layers = new ObjectLayers(workspace.map());
        Vector3dc from = pointer.ray().origin();
        Vector3dc along = pointer.ray().direction();
        dev.brume.runtime.cull.Ray ray = new dev.brume.runtime.cull.Ray()
                .set(from.x(), from.y(), from.z(), along.x(), along.y(), along.z())
                .limit(from.distance(pointer.ground()) + GROUND_SLACK);
        int hit = level.culler()
                .pick(
                        ray,
                        handle -> layers.isOpen(level.prop(handle).details().layer())
                                ? distance(level, handle, pointer)
                                : Double.POSITIVE_INFINITY);
        return hit == Culler.NONE
                ? null
                : new Hit(level.prop(hit), pointer.ray().at(distance(level, hit, pointer)));
    }

    /** Returns the props whose middles are in a part of the view, each once. */
    public List<Prop> within(Frustum frustum) {
        if (!workspace.shown().contains(ViewOption.PROPS)) {
            return List.of();
        }
        LiveLevel level = workspace.preview().level();
        ObjectLayers layers = new ObjectLayers(workspace.map());
        level.culler().cull(frustum, inBox);
        Map<Long, Prop> found = new LinkedHashMap<>();
        float[] box = new float[Boxes.FLOATS];
        for (int i = 0; i < inBox.count(); i++) {
            Prop prop = level.prop(inBox.handle(i));
            level.culler().box(inBox.handle(i), box, 0);
            if (layers.isOpen(prop.details().layer())
                    && frustum.maySeeSphere((box[0] + box[3]) / 2, (box[1] + box[4]) / 2, (box[2] + box[5]) / 2, 0)) {
                found.put(prop.id(), prop);
            }
        }
        return List.copyOf(found.values());
    }

    /** Returns the matrix from a baked prop's model to the world. */
    public static Matrix4d transform(Culler culler, int handle) {
        float[] rows = new float[16];
        culler.transform(handle, rows, 0);
        rows[15] = 1;
        return new Matrix4d().set(rows).transpose();
    }

    /** The ray goes into the model's space with its direction not made a unit again, so distances stay the world's. */
    private static double distance(LiveLevel level, int handle, Pointer pointer) {
        Matrix4d toModel = transform(level.culler(), handle).invertAffine();
        Vector3d from = toModel.transformPosition(new Vector3d(pointer.ray().origin()));
        Vector3d along = toModel.transformDirection(new Vector3d(pointer.ray().direction()));
        Mesh mesh = level.mesh(level.culler().model(handle));
        float[] vertices = mesh.vertices();
        int[] indices = mesh.indices();
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < indices.length; i += 3) {
            int a = indices[i] * Mesh.STRIDE;
            int b = indices[i + 1] * Mesh.STRIDE;
            int c = indices[i + 2] * Mesh.STRIDE;
            double distance = Intersectiond.intersectRayTriangle(
                    from.x,
                    from.y,
                    from.z,
                    along.x,
                    along.y,
                    along.z,
                    vertices[a],
                    vertices[a + 1],
                    vertices[a + 2],
                    vertices[b],
                    vertices[b + 1],
                    vertices[b + 2],
                    vertices[c],
                    vertices[c + 1],
                    vertices[c + 2],
                    Double.MIN_NORMAL);
            if (distance >= 0 && distance < nearest) {
                nearest = distance;
            }
        }
        return nearest;
    }
}
