package dev.brume.editor.tool.marker;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.object.Contour;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Markers;
import dev.brume.editor.tool.object.ObjectLayers;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.terrain.Ground;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Finds the open map's markers by place. It keeps a circle around each, and so skips most without looking at them. */
public final class MarkerIndex {
    private static final double PIN_PIXELS = 11;
    private static final double EDGE_PIXELS = 6;

    private final Workspace workspace;
    private List<Marker> markers = List.of();
    /** X, Z and the radius, for each marker. */
    private double[] circles = {};

    public MarkerIndex(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the markers that are drawn and may reach into a part of the view. */
    public List<Marker> touching(Frustum frustum) {
        Ground ground = workspace.preview().level().ground();
        return shown((x, z, radius) -> frustum.maySeeSphere(x, ground.heightAt(x, z), z, radius));
    }

    /** Returns the markers that can be picked whose centres are in a part of the view. */
    public List<Marker> within(Frustum frustum) {
        Ground ground = workspace.preview().level().ground();
        return open(shown((x, z, radius) -> frustum.maySeeSphere(x, ground.heightAt(x, z), z, 0)));
    }

    /** Returns the marker whose pin or edge is under the pointer, or null. Both are drawn over everything. */
    public @Nullable Marker at(Pointer pointer) {
        Screen screen = new Screen(workspace.camera());
        Ground ground = workspace.preview().level().ground();
        Vector2d mouse = new Vector2d(pointer.screenX(), pointer.screenY());
        Vector2d spot = new Vector2d(pointer.ground().x(), pointer.ground().z());
        double pixel = screen.unitsPerPixel(pointer.ground());
        // Each measure is a share of its own reach, so that under 1 is a hit.
        ToDoubleFunction<Marker> miss = marker -> {
            Vector2d centre = Markers.centre(marker);
            double pin = screen.of(centre.x, ground.heightAt(centre.x, centre.y), centre.y)
                            .distance(mouse)
                    / PIN_PIXELS;
            double edge = Contour.of(marker).distance(spot) / (EDGE_PIXELS * pixel);
            return pin < edge ? pin : edge;
        };
        Frustum around =
                screen.frustum(mouse.x - PIN_PIXELS, mouse.y - PIN_PIXELS, mouse.x + PIN_PIXELS, mouse.y + PIN_PIXELS);
        return open(touching(around)).stream()
                .filter(marker -> miss.applyAsDouble(marker) < 1)
                .min(Comparator.comparingDouble(miss))
                .orElse(null);
    }

    /** Returns the smallest marker that encloses the ground under the pointer, or null. */
    public @Nullable Marker around(Pointer pointer) {
        Vector2d spot = new Vector2d(pointer.ground().x(), pointer.ground().z());
        return open(shown((x, z, radius) -> spot.distance(x, z) <= radius)).stream()
                .filter(marker -> Contour.of(marker).encloses(spot))
                .min(Comparator.comparingDouble(MarkerIndex::radius))
                .orElse(null);
    }

    private interface CircleTest {
        boolean accepts(double x, double z, double radius);
    }

    private List<Marker> open(List<Marker> found) {
        return new ObjectLayers(workspace.map())
                .open(new Items(List.of(), found))
                .markers();
    }

    private List<Marker> shown(CircleTest test) {
        refresh();
        ObjectLayers layers = new ObjectLayers(workspace.map());
        List<Marker> found = new ArrayList<>();
        for (int i = 0; i < markers.size(); i++) {
            if (test.accepts(circles[3 * i], circles[3 * i + 1], circles[3 * i + 2]) && layers.shows(markers.get(i))) {
                found.add(markers.get(i));
            }
        }
        return found;
    }

    @SuppressWarnings("ReferenceEquality") // What an edit did not change is the very same object.
    private void refresh() {
        List<Marker> now = workspace.map().markers();
        if (now == markers) {
            return;
        }
        circles = Arrays.copyOf(circles, 3 * now.size());
        for (int i = 0; i < now.size(); i++) {
            if (i >= markers.size() || markers.get(i) != now.get(i)) {
                Vector2d centre = Markers.centre(now.get(i));
                circles[3 * i] = centre.x;
                circles[3 * i + 1] = centre.y;
                circles[3 * i + 2] = radius(now.get(i));
            }
        }
        markers = now;
    }

    private static double radius(Marker marker) {
        Vector2d centre = Markers.centre(marker);
        return Markers.outline(marker).stream()
                .mapToDouble(centre::distance)
                .max()
                .orElse(0);
    }
}
