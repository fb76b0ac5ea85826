package dev.brume.pipeline.tiled;

import dev.brume.formats.level.Marker.Point;
import dev.brume.formats.level.Marker.Shape;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.TilesetStyle.Anchor;
import java.util.ArrayList;
import java.util.List;

/** An object's geometry, as a marker has it: in Tiled's pixels when it is read, and then on the ground. */
record Figure(Shape shape, Point at, double width, double depth, double rotation, List<Point> points) {
    private static final int STEPS_PER_CORNER = 8;

    /** Returns a shape on the ground. One that its turn bends there becomes a polygon of the same outline. */
    Figure onGround(Projection projection) {
        List<Point> corners = points.stream()
                .map(point -> new Point(point.x() / projection.unitX(), point.z() / projection.unitY()))
                .toList();
        Figure flat = new Figure(
                shape, place(projection), width / projection.unitX(), depth / projection.unitY(), rotation, corners);
        boolean hasOutline = !points.isEmpty() || (width != 0 && depth != 0 && shape != Shape.TEXT);
        if (!hasOutline || projection.turnsRigidly(rotation)) {
            return flat;
        }
        List<Point> bent = (points.isEmpty() ? flat.outline() : corners)
                .stream()
                        .map(point -> projection.onGround(Projection.turned(projection.onScreen(point), rotation)))
                        .toList();
        return new Figure(points.isEmpty() ? Shape.POLYGON : shape, flat.at, 0, 0, 0, bent);
    }

    /**
     * Returns a tile object on the ground. An isometric one stands upright in Tiled, so the middle of its foot becomes
     * its near corner, and one that fills a cell there fills it here.
     */
    Figure onGround(Projection projection, ShownTile tile) {
        Sprite sprite = tile.tileset().sprite(tile.index());
        double pixelsWide = width == 0 && sprite != null ? sprite.width() : width;
        double pixelsHigh = depth == 0 && sprite != null ? sprite.height() : depth;
        Anchor anchor = tile.tileset().style().anchor();
        if (anchor == Anchor.AUTOMATIC) {
            anchor = projection.isIsometric() ? Anchor.BOTTOM : Anchor.BOTTOM_LEFT;
        }
        double left = tile.tileset().offsetX() * (sprite == null ? 1 : pixelsWide / sprite.width())
                - pixelsWide * fromLeft(anchor);
        double top = tile.tileset().offsetY() * (sprite == null ? 1 : pixelsHigh / sprite.height())
                - pixelsHigh * fromTop(anchor);
        double wide =
                pixelsWide / (projection.isIsometric() ? 2 * projection.stepX().x() : projection.unitX());
        double deep = pixelsHigh / projection.unitY();
        Point corner = projection.isIsometric()
                ? sum(
                        projection.onGround(
                                Projection.turned(new Point(left + pixelsWide / 2, top + pixelsHigh), rotation)),
                        Projection.turned(new Point(-wide, -deep), rotation))
                : Projection.turned(new Point(left / projection.unitX(), top / projection.unitY()), rotation);
        return new Figure(Shape.TILE, sum(place(projection), corner), wide, deep, rotation, List.of());
    }

    private static double fromLeft(Anchor anchor) {
        return switch (anchor) {
            case TOP, CENTER, BOTTOM -> 0.5;
            case TOP_RIGHT, RIGHT, BOTTOM_RIGHT -> 1;
            default -> 0;
        };
    }

    private static double fromTop(Anchor anchor) {
        return switch (anchor) {
            case TOP_LEFT, TOP, TOP_RIGHT -> 0;
            case LEFT, CENTER, RIGHT -> 0.5;
            default -> 1;
        };
    }

    private Point place(Projection projection) {
        return new Point(
                at.x() / projection.unitX() - projection.origin().x(),
                at.z() / projection.unitY() - projection.origin().z());
    }

    /** Returns the corners of a rectangle, or points around an ellipse or a capsule, before it is turned. */
    private List<Point> outline() {
        if (shape == Shape.RECTANGLE) {
            return List.of(new Point(0, 0), new Point(width, 0), new Point(width, depth), new Point(0, depth));
        }
        double radiusX = (shape == Shape.ELLIPSE ? width : Math.min(width, depth)) / 2;
        double radiusZ = shape == Shape.ELLIPSE ? depth / 2 : radiusX;
        List<Point> outline = new ArrayList<>();
        for (int step = 0; step < 4 * STEPS_PER_CORNER; step++) {
            Point out = Projection.turned(new Point(1, 0), (step + 0.5) * 90 / STEPS_PER_CORNER);
            outline.add(new Point(
                    (out.x() > 0 ? width - radiusX : radiusX) + out.x() * radiusX,
                    (out.z() > 0 ? depth - radiusZ : radiusZ) + out.z() * radiusZ));
        }
        return outline;
    }

    private static Point sum(Point one, Point other) {
        return new Point(one.x() + other.x(), one.z() + other.z());
    }
}
