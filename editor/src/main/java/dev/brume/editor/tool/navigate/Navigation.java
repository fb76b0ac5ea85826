package dev.brume.editor.tool.navigate;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.GroundPicker;
import dev.brume.editor.view.Ray;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.volume.Aabb;
import dev.brume.pipeline.map.MapSnapshot;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Pans, orbits and zooms a workspace's camera. */
public final class Navigation {
    private static final double DEGREES_A_PIXEL = 0.3;
    private static final double CLICK_PIXELS = 4;
    private static final double FLIGHT_SPEED = 0.7;
    private static final double ZOOM_A_NOTCH = 1.18;
    private static final double NEAREST_IN_TILES = 2;

    private final Workspace workspace;

    public Navigation(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns a drag that keeps the ground that was grabbed under the pointer. */
    public Gesture pan(Pointer start) {
        return new CameraDrag() {
            @Override
            public void update(Pointer pointer) {
                Ray ray = from.ray(pointer.screenX(), pointer.screenY());
                double distance = ray.distanceToLevel(start.ground().y());
                if (distance > 0 && distance < 2 * from.far()) {
                    workspace.setCamera(from.shifted(new Vector3d(start.ground()).sub(ray.at(distance))));
                }
            }
        };
    }

    /** Returns a drag that circles the middle of the view, once it has gone far enough not to be a click. */
    public Gesture orbit(Pointer start) {
        return new CameraDrag() {
            private Pointer last = start;
            private boolean turning;

            @Override
            public void update(Pointer pointer) {
                double right = pointer.screenX() - last.screenX();
                double down = pointer.screenY() - last.screenY();
                turning |= Math.hypot(right, down) > CLICK_PIXELS;
                if (turning) {
                    workspace.setCamera(workspace.camera().orbited(-right * DEGREES_A_PIXEL, down * DEGREES_A_PIXEL));
                    last = pointer;
                }
            }
        };
    }

    /** Flies for so many seconds along each direction; forward stays level, and speed grows with height. */
    public void fly(double right, double up, double forward) {
        Camera camera = workspace.camera();
        Vector3d step = new Vector3d(right, 0, -forward).rotateY(camera.topDown() ? 0 : Math.toRadians(camera.yaw()));
        Camera moved = camera.shifted(step.mul(camera.distance() * FLIGHT_SPEED));
        workspace.setCamera(zoomed(moved, moved.target(), Math.exp(up)));
    }

    /** Zooms out by so many notches of the wheel, or in if negative, keeping the ground under the pointer still. */
    public void zoom(Pointer at, double notches) {
        workspace.setCamera(zoomed(workspace.camera(), at.ground(), Math.pow(ZOOM_A_NOTCH, notches)));
        rest();
    }

    /** Looks at a world position, or the nearest one on the map, from the same distance and direction. */
    public void centreOn(double x, double z) {
        MapSnapshot map = workspace.map();
        double onMapX =
                Math.max(0, Math.min(map.layout().groundWidth() * map.settings().tileSize(), x));
        double onMapZ = Math.max(
                0, Math.min(map.layout().groundHeight() * map.settings().tileSize(), z));
        Vector3d target =
                new Vector3d(onMapX, workspace.preview().level().ground().heightAt(onMapX, onMapZ), onMapZ);
        workspace.setCamera(
                workspace.camera().aimedAt(target, workspace.camera().distance()));
    }

    /** Shows a part of the world, with a little room around it. */
    public void frame(Aabb box) {
        Vector3d min = new Vector3d(box.min().x(), box.min().y(), box.min().z());
        Vector3d max = new Vector3d(box.max().x(), box.max().y(), box.max().z());
        double radius = Math.max(
                0.7 * min.distance(max),
                2 * NEAREST_IN_TILES * workspace.map().settings().tileSize());
        workspace.setCamera(workspace.camera().framing(min.lerp(max, 0.5), radius));
    }

    /** Shows the whole map. */
    public void frameMap() {
        MapSnapshot map = workspace.map();
        double width = map.layout().groundWidth() * map.settings().tileSize();
        double depth = map.layout().groundHeight() * map.settings().tileSize();
        Vector3d centre =
                new Vector3d(width / 2, workspace.preview().level().ground().heightAt(width / 2, depth / 2), depth / 2);
        workspace.setCamera(workspace.camera().framing(centre, 0.55 * Math.max(width, depth)));
    }

    private Camera zoomed(Camera camera, Vector3dc anchor, double factor) {
        MapSnapshot map = workspace.map();
        double tileSize = map.settings().tileSize();
        double farthest = 4
                * tileSize
                * Math.max(32, Math.max(map.layout().groundWidth(), map.layout().groundHeight()));
        double distance = Math.max(NEAREST_IN_TILES * tileSize, Math.min(farthest, camera.distance() * factor));
        return camera.zoomed(anchor, distance / camera.distance());
    }

    /** Puts the target back on the ground without changing the picture, so that an orbit circles what is in view. */
    private void rest() {
        Camera camera = workspace.camera();
        Ray ray = camera.ray(camera.width() / 2.0, camera.height() / 2.0);
        double distance = GroundPicker.distance(workspace.preview().level().ground(), ray, 2 * camera.far());
        Vector3d ground = ray.at(distance);
        double nearest = NEAREST_IN_TILES * workspace.map().settings().tileSize();
        if (distance < 2 * camera.far() && ground.distance(camera.eye()) >= nearest) {
            workspace.setCamera(
                    camera.aimedAt(ground, camera.topDown() ? camera.distance() : ground.distance(camera.eye())));
        }
    }

    private abstract class CameraDrag implements Gesture {
        final Camera from = workspace.camera();

        @Override
        public void end() {
            if (!workspace.camera().equals(from)) {
                rest();
            }
        }

        @Override
        public void cancel() {
            workspace.setCamera(from);
        }
    }
}
