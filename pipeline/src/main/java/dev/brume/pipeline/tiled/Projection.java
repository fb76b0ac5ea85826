package dev.brume.pipeline.tiled;

import dev.brume.formats.level.Marker.Point;
import dev.brume.formats.tile.TileLayout;

/**
 * How Tiled's pixels lie on the ground, whose unit is a tile. Objects are stored on a plane that is only stretched from
 * the ground, but are turned on the screen, which may be sheared from it.
 *
 * @param unitX the pixels of an object's x in a unit of ground
 * @param origin the point of the stretched plane that becomes the map's top left
 * @param stepX where a unit along the ground's x goes on the screen
 */
record Projection(double unitX, double unitY, Point origin, Point stepX, Point stepY, boolean isIsometric) {
    /** Leaves pixels as they are. */
    static final Projection PIXELS = stretched(1, 1, new Point(0, 0));

    static Projection of(TileLayout layout) {
        double width = layout.tilePixelWidth();
        double height = layout.tilePixelHeight();
        Point origin = new Point(layout.originX(), layout.originY());
        return switch (layout.orientation()) {
            case ORTHOGONAL, OBLIQUE ->
                new Projection(
                        width,
                        height,
                        origin,
                        new Point(width, layout.skewY()),
                        new Point(layout.skewX(), height),
                        false);
            case ISOMETRIC ->
                new Projection(
                        height,
                        height,
                        origin,
                        new Point(width / 2, height / 2),
                        new Point(-width / 2, height / 2),
                        true);
            case STAGGERED, HEXAGONAL -> interlocked(layout);
        };
    }

    /** Tiled rounds the distances between tiles down to whole pixels, which would add up over a large map. */
    private static Projection interlocked(TileLayout layout) {
        boolean columns = layout.stagger().columns();
        int side = layout.stagger().hexSide();
        int across = columns ? layout.tilePixelWidth() : layout.tilePixelHeight();
        int along = Math.max(1, (columns ? layout.tilePixelHeight() : layout.tilePixelWidth()) & ~1);
        double pitch = columns ? layout.tileLeft(1, 0) : layout.tileTop(0, 1);
        int linePixels = Math.max(1, (across + side) / 2);
        return columns
                ? stretched(linePixels / pitch, along, new Point(layout.originX() * pitch, layout.originY()))
                : stretched(along, linePixels / pitch, new Point(layout.originX(), layout.originY() * pitch));
    }

    private static Projection stretched(double unitX, double unitY, Point origin) {
        return new Projection(unitX, unitY, origin, new Point(unitX, 0), new Point(0, unitY), false);
    }

    /** Returns the step on the screen for one on the ground. */
    Point onScreen(Point step) {
        return new Point(step.x() * stepX.x() + step.z() * stepY.x(), step.x() * stepX.z() + step.z() * stepY.z());
    }

    /** Returns the step on the ground for one on the screen. */
    Point onGround(Point pixels) {
        double area = stepX.x() * stepY.z() - stepY.x() * stepX.z();
        if (area == 0) {
            return new Point(pixels.x() / unitX, pixels.z() / unitY);
        }
        return new Point(
                (pixels.x() * stepY.z() - pixels.z() * stepY.x()) / area,
                (pixels.z() * stepX.x() - pixels.x() * stepX.z()) / area);
    }

    /** Returns whether a shape that is turned on the screen is turned on the ground without being bent. */
    boolean turnsRigidly(double degrees) {
        return degrees % 180 == 0 || (stepX.x() == stepY.z() && stepX.z() == -stepY.x());
    }

    /** Turns a step clockwise, with y down. */
    static Point turned(Point step, double degrees) {
        if (degrees == 0) {
            return step;
        }
        double sin = StrictMath.sin(StrictMath.toRadians(degrees));
        double cos = StrictMath.cos(StrictMath.toRadians(degrees));
        return new Point(step.x() * cos - step.z() * sin, step.x() * sin + step.z() * cos);
    }
}
