package dev.brume.editor.tool.object;

import dev.brume.formats.level.Marker;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Straight lines through points of a plane, which may be the screen or the ground. */
public record Contour(List<Vector2d> points, boolean closed) {
    /** Returns a marker's shape on the ground. */
    public static Contour of(Marker marker) {
        return new Contour(Markers.outline(marker), marker.shape() != Marker.Shape.POLYLINE);
    }

    /** Returns how far a point is from the nearest line. Lines to points that are not numbers do not count. */
    public double distance(Vector2dc point) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < points.size(); i++) {
            Vector2d from = points.get(i);
            Vector2d along = new Vector2d(after(i)).sub(from);
            double share = along.lengthSquared() == 0
                    ? 0
                    : new Vector2d(point).sub(from).dot(along) / along.lengthSquared();
            double distance =
                    along.mul(Math.max(0, Math.min(1, share))).add(from).distance(point);
            if (distance < nearest) {
                nearest = distance;
            }
        }
        return nearest;
    }

    /** Returns whether it is closed around a point. */
    public boolean encloses(Vector2dc point) {
        boolean inside = false;
        for (int i = 0; closed && i < points.size(); i++) {
            Vector2d from = points.get(i);
            Vector2d to = after(i);
            inside ^= (from.y > point.y()) != (to.y > point.y())
                    && point.x() < from.x + (point.y() - from.y) / (to.y - from.y) * (to.x - from.x);
        }
        return inside;
    }

    /** Returns the point that the line from a point leads to: itself, at the end of an open contour. */
    public Vector2d after(int index) {
        return points.get(index + 1 < points.size() ? index + 1 : closed ? 0 : index);
    }
}
