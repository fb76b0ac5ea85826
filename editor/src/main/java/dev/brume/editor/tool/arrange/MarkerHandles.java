package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.Markers;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.tool.object.Snapping;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** The handles that resize a marker's box by its corners and sides, or move the corners of its polygon. */
final class MarkerHandles {
    private static final double PIXELS = 6;
    private static final double SMALLEST_IN_TILES = 0.05;
    private static final int MOST_CORNERS = 256;

    private final Workspace workspace;
    private final Snapping snapping;
    private final Marker marker;
    private final double pixels;

    MarkerHandles(Workspace workspace, Snapping snapping, Marker marker, double uiScale) {
        this.workspace = workspace;
        this.snapping = snapping;
        this.marker = marker;
        this.pixels = PIXELS * uiScale;
    }

    List<Handle> handles() {
        List<Handle> handles = new ArrayList<>();
        if (Markers.isBoxed(marker)) {
            for (int i = 0; i < 9; i++) {
                int column = i % 3;
                int row = i / 3;
                if (column != 1 || row != 1) {
                    handles.add(handle(
                            column * marker.width() / 2, row * marker.depth() / 2, to -> resized(column, row, to)));
                }
            }
        } else if (marker.points().size() <= MOST_CORNERS) {
            for (int i = 0; i < marker.points().size(); i++) {
                int corner = i;
                Marker.Point point = marker.points().get(i);
                handles.add(handle(point.x(), point.z(), to -> withCorner(corner, to)));
            }
        }
        return handles;
    }

    private Handle handle(double across, double down, Function<Vector2dc, Marker> reshape) {
        Vector2d at = Markers.toWorld(marker, across, down);
        Vector3d point = new Vector3d(at.x, workspace.preview().level().ground().heightAt(at.x, at.y), at.y);
        Sketch.Path square = new Sketch.Path(
                new Screen(workspace.camera()).badge(point, pixels, 4), Sketch.Form.SOLID, Sketch.Ink.CURSOR);
        return new Handle("Resize", List.of(square), press -> pointer -> {
            Vector2d to = snapping.point(pointer);
            return new Motion.Reshape(marker, reshape.apply(Markers.toLocal(marker, to.x, to.y)));
        });
    }

    /** Columns and rows count 0, 1 and 2 from the top left. A side that is dragged past the other swaps with it. */
    private Marker resized(int column, int row, Vector2dc to) {
        double smallest = SMALLEST_IN_TILES * workspace.map().settings().tileSize();
        Vector2d first = new Vector2d(column == 0 ? to.x() : 0, row == 0 ? to.y() : 0);
        Vector2d last = new Vector2d(column == 2 ? to.x() : marker.width(), row == 2 ? to.y() : marker.depth());
        Vector2d size = new Vector2d(last).sub(first).absolute().max(new Vector2d(smallest));
        first.min(last);
        return Markers.reshaped(
                marker, Markers.toWorld(marker, first.x, first.y), marker.rotation(), size.x, size.y, marker.points());
    }

    private Marker withCorner(int corner, Vector2dc to) {
        List<Marker.Point> points = new ArrayList<>(marker.points());
        points.set(corner, new Marker.Point(to.x(), to.y()));
        return Markers.reshaped(
                marker,
                new Vector2d(marker.x(), marker.z()),
                marker.rotation(),
                marker.width(),
                marker.depth(),
                points);
    }
}
