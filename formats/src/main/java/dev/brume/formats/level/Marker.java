package dev.brume.formats.level;

import dev.brume.formats.property.PropertySet;
import java.util.List;

/**
 * A named place or shape on the ground, such as a spawn or a trigger. Lengths are in world units.
 *
 * @param type the designer's class for it, or empty
 * @param layer the id of its object layer, or empty
 * @param x world X of the point, or of the shape's top left before it is turned
 * @param z world Z of the same
 * @param rotation degrees clockwise seen from above, about (x, z)
 * @param points the corners of a polygon or a polyline, relative to (x, z)
 * @param tile what a tile marker shows, as a {@link dev.brume.formats.tile.TileRef}; otherwise 0
 * @param text what a text marker says; otherwise empty
 */
public record Marker(
        String id,
        String name,
        String type,
        String layer,
        Shape shape,
        double x,
        double z,
        double width,
        double depth,
        double rotation,
        List<Point> points,
        int tile,
        String text,
        boolean visible,
        PropertySet properties,
        MarkerStyle style) {

    /** What a marker looks like. */
    public enum Shape {
        POINT,
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POLYGON,
        POLYLINE,
        TILE,
        TEXT
    }

    /** A corner of a polygon or a polyline. */
    public record Point(double x, double z) {}

    /** Copies the list. */
    public Marker {
        points = List.copyOf(points);
    }

    /** Creates a marker of the plain style. */
    public Marker(
            String id,
            String name,
            String type,
            String layer,
            Shape shape,
            double x,
            double z,
            double width,
            double depth,
            double rotation,
            List<Point> points,
            int tile,
            String text,
            boolean visible,
            PropertySet properties) {
        this(
                id,
                name,
                type,
                layer,
                shape,
                x,
                z,
                width,
                depth,
                rotation,
                points,
                tile,
                text,
                visible,
                properties,
                MarkerStyle.PLAIN);
    }

    /** Returns a marker at one point. */
    public static Marker point(String id, String name, double x, double z, PropertySet properties) {
        return new Marker(id, name, "", "", Shape.POINT, x, z, 0, 0, 0, List.of(), 0, "", true, properties);
    }
}
