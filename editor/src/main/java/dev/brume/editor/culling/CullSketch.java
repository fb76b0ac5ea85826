package dev.brume.editor.culling;

import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Sketch.Form;
import dev.brume.editor.tool.Sketch.Ink;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.GroundPicker;
import dev.brume.editor.view.Ray;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.volume.Obb;
import dev.brume.formats.volume.Sphere;
import dev.brume.formats.volume.Vec3;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.PropList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Outlines the frozen frustum, the volumes of the props around the middle of the view, and the tree's nodes. */
public final class CullSketch {
    private static final int MAX_VOLUMES = 80;
    private static final int MAX_NODES = 600;
    private static final int CIRCLE_POINTS = 24;

    private final Sketch sketch;
    private final Culler culler;
    private final Camera camera;
    private int nodes;

    private CullSketch(Sketch sketch, Workspace workspace) {
        this.sketch = sketch;
        culler = workspace.preview().level().culler();
        camera = workspace.camera();
    }

    /** Adds what the culling preview asks for to a sketch. */
    public static void draw(Sketch sketch, Workspace workspace) {
        CullPreview preview = workspace.culling();
        CullSketch outlines = new CullSketch(sketch, workspace);
        if (preview.options().treeLevels() > 0) {
            outlines.tree(preview.options().treeLevels());
        }
        if (preview.options().volumes()) {
            outlines.volumes(preview.options());
        }
        Matrix4dc gameView = preview.gameView();
        if (gameView != null && preview.mode() == CullPreview.Mode.FROZEN) {
            outlines.frustum(gameView, workspace);
        }
    }

    /** Draws each edge only as far as the ground, since the far plane usually lies deep below it. */
    private void frustum(Matrix4dc view, Workspace workspace) {
        Matrix4d inverse = view.invert(new Matrix4d());
        IntFunction<Vector3dc> corner = bits -> {
            Vector3d near = inverse.transformProject(new Vector3d(sign(bits, 0), sign(bits, 1), -1));
            Vector3d far = inverse.transformProject(new Vector3d(sign(bits, 0), sign(bits, 1), 1));
            Ray edge = new Ray(near, new Vector3d(far).sub(near).normalize());
            return bits < 4
                    ? near
                    : edge.at(GroundPicker.distance(workspace.preview().level().ground(), edge, near.distance(far)));
        };
        box(corner, Ink.SELECTION);
        sketch.pin(view.perspectiveOrigin(new Vector3d()), 5, Ink.SELECTION, "Game camera");
    }

    private void tree(int levels) {
        Frustum view = new Frustum().set(camera.viewProjection().get(new double[16]), Depth.MINUS_ONE_TO_ONE);
        culler.visitNodes((depth, box) -> {
            Vec3 min = box.min();
            Vec3 max = box.max();
            if (nodes >= MAX_NODES
                    || !view.maySeeBox(
                            (float) min.x(), (float) min.y(), (float) min.z(), (float) max.x(), (float) max.y(), (float)
                                    max.z())) {
                return false;
            }
            if (depth == levels - 1) {
                nodes++;
                alignedBox(vector(min), vector(max), Ink.MARKER);
            }
            return depth < levels - 1;
        });
    }

    private void volumes(CullOptions options) {
        PropList near = new PropList();
        Vector3dc middle = camera.target();
        double reach = Math.min(camera.distance() / 2, 200 * camera.unitsPerPixel() + 40);
        culler.overlapSphere(middle.x(), middle.y(), middle.z(), reach, near);
        Arrays.stream(near.toArray())
                .boxed()
                .sorted(Comparator.comparingDouble(handle ->
                        transformOf(handle).getTranslation(new Vector3d()).distanceSquared(middle)))
                .limit(MAX_VOLUMES)
                .forEach(handle -> {
                    switch (options.method()) {
                        case SPHERE ->
                            sphere(culler.volumes(culler.model(handle)).sphere(), transformOf(handle));
                        case OBB, TREE_OBB ->
                            orientedBox(culler.volumes(culler.model(handle)).obb(), transformOf(handle));
                        case NONE, AABB, TREE -> worldBox(handle);
                    }
                });
    }

    private void worldBox(int handle) {
        float[] box = new float[6];
        culler.box(handle, box, 0);
        alignedBox(new Vector3d(box[0], box[1], box[2]), new Vector3d(box[3], box[4], box[5]), Ink.WALKABLE);
    }

    private void alignedBox(Vector3dc min, Vector3dc max, Ink ink) {
        box(
                bits -> new Vector3d(
                        ((bits & 1) == 0 ? min : max).x(),
                        ((bits & 2) == 0 ? min : max).y(),
                        ((bits & 4) == 0 ? min : max).z()),
                ink);
    }

    private void orientedBox(Obb obb, Matrix4dc transform) {
        box(
                bits -> transform.transformPosition(vector(obb.center())
                        .fma(sign(bits, 0) * obb.halfExtents().x(), vector(obb.axisX()))
                        .fma(sign(bits, 1) * obb.halfExtents().y(), vector(obb.axisY()))
                        .fma(sign(bits, 2) * obb.halfExtents().z(), vector(obb.axisZ()))),
                Ink.WALKABLE);
    }

    /** Draws the sphere's outline as the camera sees it. */
    private void sphere(Sphere sphere, Matrix4dc transform) {
        Vector3d centre = transform.transformPosition(vector(sphere.center()));
        Vector3d scale = transform.getScale(new Vector3d());
        double radius = sphere.radius() * scale.get(scale.maxComponent());
        Vector3d right = camera.view().positiveX(new Vector3d());
        Vector3d up = camera.view().positiveY(new Vector3d());
        sketch.path(
                IntStream.range(0, CIRCLE_POINTS)
                        .<Vector3dc>mapToObj(point -> {
                            double angle = 2 * Math.PI * point / CIRCLE_POINTS;
                            return new Vector3d(centre)
                                    .fma(radius * Math.cos(angle), right)
                                    .fma(radius * Math.sin(angle), up);
                        })
                        .toList(),
                Form.OUTLINE,
                Ink.WALKABLE);
    }

    /** Draws twelve edges; bits 0, 1 and 2 of a corner's number pick its side along each axis. */
    private void box(IntFunction<Vector3dc> corner, Ink ink) {
        List<Vector3dc> corners = IntStream.range(0, 8).mapToObj(corner).toList();
        sketch.path(
                IntStream.of(0, 1, 3, 2, 0, 4, 5, 1, 5, 7, 3, 7, 6, 2, 6, 4)
                        .mapToObj(corners::get)
                        .toList(),
                Form.LINE,
                ink);
    }

    private Matrix4dc transformOf(int handle) {
        float[] rows = new float[16];
        culler.transform(handle, rows, 0);
        rows[15] = 1;
        return new Matrix4d().set(rows).transpose();
    }

    private static double sign(int bits, int bit) {
        return (bits >> bit & 1) * 2 - 1;
    }

    private static Vector3d vector(Vec3 value) {
        return new Vector3d(value.x(), value.y(), value.z());
    }
}
