package dev.brume.editor.tool.object;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Symmetry;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.List;
import org.joml.Vector2d;

/** A reflection of the ground from 0 to {@code width} and {@code depth}, in world units, applied to props and markers. */
public record Mirror(Reflection reflection, double width, double depth) {
    /** Returns a mirror for each copy that a symmetry makes on a map; the first changes nothing. */
    public static List<Mirror> allOf(MapSnapshot map, Symmetry symmetry) {
        Vector2d size = sizeOf(map);
        return symmetry.copies(map.layout()).stream()
                .map(copy -> new Mirror(copy, size.x, size.y))
                .toList();
    }

    /** Returns a map's width and depth in world units. */
    public static Vector2d sizeOf(MapSnapshot map) {
        return new Vector2d(map.layout().groundWidth(), map.layout().groundHeight())
                .mul(map.settings().tileSize());
    }

    /** Returns the mirror that puts back what this one did. */
    public Mirror inverse() {
        return reflection.swap()
                ? new Mirror(new Reflection(true, reflection.flipY(), reflection.flipX()), width, depth)
                : this;
    }

    /** Returns where a point of the ground goes. */
    public Vector2d point(double x, double z) {
        return new Vector2d(reflection.x(x, z, width), reflection.y(x, z, depth));
    }

    /** Returns a prop's image. A true mirror image has a negative scale, so that its footprint is mirrored too. */
    public Prop prop(Prop prop) {
        if (reflection.equals(Reflection.NONE)) {
            return prop;
        }
        Placement from = prop.placement();
        Vector2d at = point(from.x(), from.z());
        return prop.withPlacement(new Placement(
                at.x,
                from.y(),
                at.y,
                from.grounded(),
                Angles.wrapped(yaw() + hand() * from.yaw()),
                from.pitch(),
                hand() * from.roll(),
                hand() * from.scaleX(),
                from.scaleY(),
                from.scaleZ()));
    }

    /** Returns a marker's image. A shape that lay along the map's axes still does, without a turn. */
    public Marker marker(Marker marker) {
        if (reflection.equals(Reflection.NONE)) {
            return marker;
        }
        boolean faces = marker.shape() == Marker.Shape.POINT
                || marker.shape() == Marker.Shape.TILE
                || marker.shape() == Marker.Shape.TEXT;
        boolean swapped = reflection.swap() && !faces;
        Marker image = Markers.reshaped(
                marker,
                new Vector2d(),
                Angles.wrapped(hand() * marker.rotation() - (faces ? yaw() : 0)),
                swapped ? marker.depth() : marker.width(),
                swapped ? marker.width() : marker.depth(),
                marker.points().stream()
                        .map(at -> new Marker.Point(reflection.x(at.x(), at.z(), 0), reflection.y(at.x(), at.z(), 0)))
                        .toList());
        Vector2d centre = Markers.centre(marker);
        return Markers.centredOn(image, point(centre.x, centre.y));
    }

    /** Every reflection is a flip of X or none, which leaves Z alone, followed by this turn. */
    private double yaw() {
        return Math.toDegrees(StrictMath.atan2(reflection.x(0, 1, 0), reflection.y(0, 1, 0)));
    }

    private int hand() {
        return reflection.mirrors() ? -1 : 1;
    }
}
