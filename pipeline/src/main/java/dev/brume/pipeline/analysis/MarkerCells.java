package dev.brume.pipeline.analysis;

import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.runtime.sight.VisibleCells;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** The fog cells that a marker lies on: the one under its middle, and any that its shape enters. */
final class MarkerCells {
    private final MapSnapshot map;
    private final Shape shape;
    private final Rectangle2D bounds;
    private final Spot middle;

    /** Says something of a cell. */
    @FunctionalInterface
    interface Test {
        boolean holdsAt(int x, int y);
    }

    MarkerCells(Marker marker, MapSnapshot map) {
        this.map = map;
        double angle = Math.toRadians(marker.rotation());
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        shape = new AffineTransform(cos, sin, -sin, cos, marker.x(), marker.z())
                .createTransformedShape(shapeOf(marker));
        bounds = shape.getBounds2D();
        middle = Spot.at(bounds.getCenterX(), bounds.getCenterY(), map);
    }

    Spot middle() {
        return middle;
    }

    /** Returns whether any of its cells on the map passes a test. */
    boolean any(Test test) {
        return search(test, (x, y) -> true);
    }

    /** Visits those of its cells on the map that pass a test when their turn comes. */
    void forEach(Test test, VisibleCells.Visitor visitor) {
        search(test, (x, y) -> {
            visitor.visit(x, y);
            return false;
        });
    }

    /** Looks for a cell that passes both tests. The first is tried before the shape, which is slower. */
    private boolean search(Test cheap, Test last) {
        if (middle.onMap()
                && cheap.holdsAt(middle.cellX(), middle.cellY())
                && last.holdsAt(middle.cellX(), middle.cellY())) {
            return true;
        }
        double size = map.settings().cellSize();
        int right = (int) Math.min(map.cellsWide(), Math.ceil(bounds.getMaxX() / size));
        int bottom = (int) Math.min(map.cellsHigh(), Math.ceil(bounds.getMaxY() / size));
        for (int y = (int) Math.max(0, bounds.getMinY() / size); y < bottom; y++) {
            for (int x = (int) Math.max(0, bounds.getMinX() / size); x < right; x++) {
                if (cheap.holdsAt(x, y) && shape.intersects(x * size, y * size, size, size) && last.holdsAt(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Shape shapeOf(Marker marker) {
        double width = Math.max(0, marker.width());
        double depth = Math.max(0, marker.depth());
        double round = Math.min(width, depth);
        return switch (marker.shape()) {
            case POINT -> new Rectangle2D.Double();
            case RECTANGLE, TILE, TEXT -> new Rectangle2D.Double(0, 0, width, depth);
            case ELLIPSE -> new Ellipse2D.Double(0, 0, width, depth);
            case CAPSULE -> new RoundRectangle2D.Double(0, 0, width, depth, round, round);
            case POLYGON, POLYLINE -> pathOf(marker.points(), marker.shape() == Marker.Shape.POLYLINE);
        };
    }

    /** An open line is traced there and back, so that it encloses nothing. */
    private static Shape pathOf(List<Marker.Point> points, boolean open) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        Marker.Point first = points.isEmpty() ? new Marker.Point(0, 0) : points.get(0);
        path.moveTo(first.x(), first.z());
        points.forEach(point -> path.lineTo(point.x(), point.z()));
        for (int i = points.size() - 2; open && i >= 0; i--) {
            path.lineTo(points.get(i).x(), points.get(i).z());
        }
        return path;
    }
}
