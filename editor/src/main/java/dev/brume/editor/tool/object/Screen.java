package dev.brume.editor.tool.object;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.view.Camera;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** A camera's view, for the many projections and pixel sizes that handles and picking need. */
public final class Screen {
    /** A press that moves less than this many pixels is a click. */
    private static final double CLICK_PIXELS = 4;

    private final Camera camera;
    private final Matrix4dc viewProjection;

    public Screen(Camera camera) {
        this.camera = camera;
        this.viewProjection = camera.viewProjection();
    }

    /** Returns whether the pointer has gone far enough from the press to be dragging. */
    public static boolean isDrag(Pointer press, Pointer now) {
        return Math.hypot(now.screenX() - press.screenX(), now.screenY() - press.screenY()) >= CLICK_PIXELS;
    }

    /** Returns where a point of the world is in the viewport; behind the camera, that is not a number. */
    public Vector2d of(double x, double y, double z) {
        Vector4d clip = new Vector4d(x, y, z, 1).mul(viewProjection);
        double w = clip.w > 0 ? clip.w : Double.NaN;
        return new Vector2d((clip.x / w + 1) / 2 * camera.width(), (1 - clip.y / w) / 2 * camera.height());
    }

    /** As {@link #of(double, double, double)}. */
    public Vector2d of(Vector3dc point) {
        return of(point.x(), point.y(), point.z());
    }

    /** Returns the length in the world of one pixel at a point; behind the camera it is negative. */
    public double unitsPerPixel(Vector3dc point) {
        double depth = new Vector4d(point, 1).mul(viewProjection).w;
        return camera.unitsPerPixel() * (camera.topDown() ? 1 : depth / camera.distance());
    }

    /** Returns the unit vector from a point towards the viewer. */
    public Vector3d towardsViewer(Vector3dc point) {
        return camera.topDown()
                ? new Vector3d(0, 1, 0)
                : camera.eye().sub(point).normalize();
    }

    /** Returns the corners of a regular polygon that faces the viewer, with a radius in pixels. */
    public List<Vector3dc> badge(Vector3dc centre, double pixels, int corners) {
        Matrix4d view = camera.view();
        Vector3d right = view.positiveX(new Vector3d());
        Vector3d up = view.positiveY(new Vector3d());
        double radius = pixels * unitsPerPixel(centre);
        List<Vector3dc> points = new ArrayList<>();
        for (int i = 0; i < corners; i++) {
            double angle = 2 * Math.PI * (i + 0.5) / corners;
            points.add(new Vector3d(centre).fma(radius * Math.cos(angle), right).fma(radius * Math.sin(angle), up));
        }
        return points;
    }

    /** Returns what the whole viewport shows. */
    public Frustum frustum() {
        return frustum(0, 0, camera.width(), camera.height());
    }

    /** Returns what a rectangle of the viewport shows, at least a pixel each way. */
    public Frustum frustum(double left, double top, double right, double bottom) {
        Matrix4d part = new Matrix4d()
                .scale(camera.width() / Math.max(1, right - left), camera.height() / Math.max(1, bottom - top), 1)
                .translate(1 - (left + right) / camera.width(), (top + bottom) / camera.height() - 1, 0)
                .mul(viewProjection);
        return new Frustum().set(part.get(new double[16]), Depth.MINUS_ONE_TO_ONE);
    }
}
