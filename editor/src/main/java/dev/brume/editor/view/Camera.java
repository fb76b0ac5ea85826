package dev.brume.editor.view;

import dev.brume.formats.level.GameCamera;
import java.awt.geom.Rectangle2D;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The editor's camera, which circles a target. It is a value, so a view redraws only when it gets another.
 *
 * @param yaw degrees counter-clockwise from looking north, up the map
 * @param pitch degrees below the horizon
 * @param topDown whether it looks straight down with no perspective; yaw and pitch are kept for the way back
 * @param width the viewport's width in the units of mouse events
 * @param lens the game's camera, when looking through it; it then fixes the direction and the distance
 */
public record Camera(
        Vector3dc target,
        double yaw,
        double pitch,
        double distance,
        boolean topDown,
        int width,
        int height,
        @Nullable GameCamera lens) {
    private static final double FIELD_OF_VIEW = Math.toRadians(38);
    private static final double HALF_HEIGHT_AT_ONE = Math.tan(FIELD_OF_VIEW / 2);
    private static final double MIN_PITCH = 12;
    private static final double MAX_PITCH = 89.9;

    /** Keeps the pitch and the size in range. */
    public Camera {
        pitch = lens != null ? lens.pitch() : Math.max(MIN_PITCH, Math.min(MAX_PITCH, pitch));
        if (lens != null) {
            yaw = lens.yaw();
            distance = lens.distance();
            topDown = false;
        }
        width = Math.max(1, width);
        height = Math.max(1, height);
    }

    /** Returns the usual tilted view of a point. */
    public static Camera lookingAt(Vector3dc target, double distance) {
        return new Camera(target, 0, 52, distance, false, 1, 1, null);
    }

    /** Returns this camera in a viewport of another size. */
    public Camera resized(int width, int height) {
        return new Camera(target, yaw, pitch, distance, topDown, width, height, lens);
    }

    /** Returns this camera looking straight down, or tilted again. */
    public Camera withTopDown(boolean topDown) {
        return new Camera(target, yaw, pitch, distance, topDown, width, height, null);
    }

    /** Returns this camera as the game's, or for null as the editor's again from the same place. */
    public Camera through(@Nullable GameCamera lens) {
        return new Camera(target, yaw, pitch, distance, topDown, width, height, lens);
    }

    /** Returns this camera on another target, from the same direction. */
    public Camera aimedAt(Vector3dc target, double distance) {
        return new Camera(new Vector3d(target), yaw, pitch, distance, topDown, width, height, lens);
    }

    /** Returns this camera moved so that a ball fills the view. */
    public Camera framing(Vector3dc centre, double radius) {
        return aimedAt(centre, radius / (HALF_HEIGHT_AT_ONE * Math.min(1, (double) width / height)));
    }

    /** Returns this camera turned about its target. From the top-down view, it tilts away from straight down. */
    public Camera orbited(double yawDegrees, double pitchDegrees) {
        return new Camera(
                target,
                (topDown ? 0 : yaw) + yawDegrees,
                (topDown ? MAX_PITCH : pitch) + pitchDegrees,
                distance,
                false,
                width,
                height,
                lens);
    }

    /** Returns this camera moved through the world. */
    public Camera shifted(Vector3dc offset) {
        return aimedAt(new Vector3d(target).add(offset), distance);
    }

    /** Returns this camera {@code factor} times as far from a point, which stays where it is on the screen. */
    public Camera zoomed(Vector3dc anchor, double factor) {
        return lens != null ? this : aimedAt(new Vector3d(anchor).lerp(target, factor), distance * factor);
    }

    /** Returns where the camera is. */
    public Vector3d eye() {
        return view().originAffine(new Vector3d());
    }

    /** Returns the depth beyond which nothing is drawn. */
    public double far() {
        return lens != null ? lens.far() : distance * 5 + 100;
    }

    /** Returns the length in the world of one unit of the screen, at the target. */
    public double unitsPerPixel() {
        if (lens != null) {
            return 2
                    * distance
                    * Math.tan(Math.toRadians(lens.fieldOfView()) / 2)
                    / Screens.fitted(this, lens).getHeight();
        }
        return 2 * distance * HALF_HEIGHT_AT_ONE / height;
    }

    /** Returns the matrix from the world to the camera. */
    public Matrix4d view() {
        return new Matrix4d()
                .translate(0, 0, -distance)
                .rotateX(Math.toRadians(topDown ? 90 : pitch))
                .rotateY(Math.toRadians(topDown ? 0 : -yaw))
                .translate(-target.x(), -target.y(), -target.z());
    }

    /** Returns the matrix from the world to OpenGL's clip space. */
    public Matrix4d viewProjection() {
        if (lens != null) {
            Rectangle2D picture = Screens.fitted(this, lens);
            return new Matrix4d()
                    .set(lens.viewProjection(target.x(), target.y(), target.z()))
                    .scaleLocal(picture.getWidth() / width, picture.getHeight() / height, 1);
        }
        // From above, the view starts well behind the eye, so that zooming in never cuts into a hill.
        Matrix4d projection = topDown
                ? new Matrix4d().orthoSymmetric(width * unitsPerPixel(), height * unitsPerPixel(), -far() / 2, far())
                : new Matrix4d().perspective(FIELD_OF_VIEW, (double) width / height, distance / 50, far());
        return projection.mul(view());
    }

    /** Returns the ray through a point of the viewport. */
    public Ray ray(double screenX, double screenY) {
        Matrix4d inverse = viewProjection().invert();
        double x = 2 * screenX / width - 1;
        double y = 1 - 2 * screenY / height;
        Vector3d near = inverse.transformProject(new Vector3d(x, y, -1));
        return new Ray(
                near, inverse.transformProject(new Vector3d(x, y, 1)).sub(near).normalize());
    }

    /** Returns where a point of the world is in the viewport, with a z in -1..1 if it is between near and far. */
    public Vector3d toScreen(Vector3dc point) {
        Vector3d clip = viewProjection().transformProject(new Vector3d(point));
        return clip.set((clip.x + 1) / 2 * width, (1 - clip.y) / 2 * height, clip.z);
    }
}
