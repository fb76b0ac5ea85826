package dev.brume.editor.tool.navigate;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.Ray;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.function.BiFunction;
import org.joml.Vector3d;

/** Pans, orbits and zooms a workspace's camera. */
public final class Navigation {
    private static final double DEGREES_A_PIXEL = 0.3;
    private static final double ZOOM_A_NOTCH = 1.18;
    private static final double NEAREST_IN_TILES = 2;

    private final Workspace workspace;

    public Navigation(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns a drag that keeps the ground that was grabbed under the pointer. */
    public Gesture pan(Pointer start) {
        return drag((from, pointer) -> {
            Ray ray = from.ray(pointer.screenX(), pointer.screenY());
            double distance = ray.distanceToLevel(start.ground().y());
            boolean belowHorizon = distance > 0 && distance < 2 * from.far();
            return belowHorizon ? from.shifted(new Vector3d(start.ground()).sub(ray.at(distance))) : workspace.camera();
        });
    }

    /** Returns a drag that circles the middle of the view. */
    public Gesture orbit(Pointer start) {
        return drag((from, pointer) -> {
            double right = pointer.screenX() - start.screenX();
            double down = pointer.screenY() - start.screenY();
            return right == 0 && down == 0 ? from : from.orbited(-right * DEGREES_A_PIXEL, down * DEGREES_A_PIXEL);
        });
    }

    /** Zooms out by so many notches of the wheel, or in if negative, keeping the ground under the pointer still. */
    public void zoom(Pointer at, double notches) {
        Camera camera = workspace.camera();
        MapSnapshot map = workspace.map();
        double tileSize = map.settings().tileSize();
        double farthest = 4
                * tileSize
                * Math.max(32, Math.max(map.layout().groundWidth(), map.layout().groundHeight()));
        double distance = Math.max(
                NEAREST_IN_TILES * tileSize, Math.min(farthest, camera.distance() * Math.pow(ZOOM_A_NOTCH, notches)));
        workspace.setCamera(camera.zoomed(at.ground(), distance / camera.distance()));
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

    private Gesture drag(BiFunction<Camera, Pointer, Camera> move) {
        Camera from = workspace.camera();
        return new Gesture() {
            @Override
            public void update(Pointer pointer) {
                workspace.setCamera(move.apply(from, pointer));
            }

            @Override
            public void cancel() {
                workspace.setCamera(from);
            }
        };
    }
}
