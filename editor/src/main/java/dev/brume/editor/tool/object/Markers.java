package dev.brume.editor.tool.object;

import dev.brume.formats.Limits;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.MarkerOutline;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The geometry of markers, and copies of them with some parts replaced. Points are world X and Z. */
public final class Markers {
    /** What {@link #team} gives for a marker that is no spawn. */
    public static final int NO_TEAM = -1;

    private static final String TEAM = "team";

    private Markers() {}

    /** Returns the team that spawns at a marker, or {@link #NO_TEAM}. */
    public static int team(Marker marker) {
        return marker.properties().get(TEAM) instanceof Property.Whole team
                ? Math.floorMod(team.value(), Limits.MAX_TEAMS)
                : NO_TEAM;
    }

    /** Returns a marker as the spawn of a team; after the last team comes the first. */
    public static Marker withTeam(Marker marker, int team) {
        PropertySet properties =
                marker.properties().with(TEAM, new Property.Whole(Math.floorMod(team, Limits.MAX_TEAMS)));
        return relabelled(marker, marker.id(), marker.name(), marker.layer(), properties);
    }

    /** Returns whether its shape is given by its width and depth. */
    public static boolean isBoxed(Marker marker) {
        return marker.shape() != Marker.Shape.POINT
                && marker.shape() != Marker.Shape.POLYGON
                && marker.shape() != Marker.Shape.POLYLINE;
    }

    /** Returns where a point that is given from the marker's origin, along its own axes, lies in the world. */
    public static Vector2d toWorld(Marker marker, double across, double down) {
        return turned(across, down, marker.rotation()).add(marker.x(), marker.z());
    }

    /** The inverse of {@link #toWorld}. */
    public static Vector2d toLocal(Marker marker, double x, double z) {
        return turned(x - marker.x(), z - marker.z(), -marker.rotation());
    }

    /** Returns the middle of its box, or the mean of its corners. */
    public static Vector2d centre(Marker marker) {
        if (marker.shape() == Marker.Shape.POINT) {
            return new Vector2d(marker.x(), marker.z());
        }
        if (isBoxed(marker)) {
            return toWorld(marker, marker.width() / 2, marker.depth() / 2);
        }
        Vector2d sum = new Vector2d();
        marker.points().forEach(point -> sum.add(point.x(), point.z()));
        sum.div(Math.max(1, marker.points().size()));
        return toWorld(marker, sum.x, sum.y);
    }

    /** Returns the corners of its shape in the world, with curves as short lines. There is always at least one. */
    public static List<Vector2d> outline(Marker marker) {
        return MarkerOutline.of(marker).stream()
                .map(corner -> new Vector2d(corner.x(), corner.z()))
                .toList();
    }

    /** Returns a marker with another origin and turn. */
    public static Marker placed(Marker marker, Vector2dc origin, double rotation) {
        return reshaped(marker, origin, rotation, marker.width(), marker.depth(), marker.points());
    }

    /** Returns a marker moved so that its centre is at a point. */
    public static Marker centredOn(Marker marker, Vector2dc centre) {
        return placed(marker, new Vector2d(centre).sub(centre(marker)).add(marker.x(), marker.z()), marker.rotation());
    }

    /** Returns a marker with other geometry, rounded to four decimals as a prop's is. */
    public static Marker reshaped(
            Marker marker, Vector2dc origin, double rotation, double width, double depth, List<Marker.Point> points) {
        return new Marker(
                marker.id(),
                marker.name(),
                marker.type(),
                marker.layer(),
                marker.shape(),
                rounded(origin.x()),
                rounded(origin.y()),
                rounded(width),
                rounded(depth),
                rounded(rotation),
                points.stream()
                        .map(point -> new Marker.Point(rounded(point.x()), rounded(point.z())))
                        .toList(),
                marker.tile(),
                marker.text(),
                marker.visible(),
                marker.properties(),
                marker.style());
    }

    /** Returns a marker of the same shape in the same place, known by other names. */
    public static Marker relabelled(Marker marker, String id, String name, String layer, PropertySet properties) {
        return new Marker(
                id,
                name,
                marker.type(),
                layer,
                marker.shape(),
                marker.x(),
                marker.z(),
                marker.width(),
                marker.depth(),
                marker.rotation(),
                marker.points(),
                marker.tile(),
                marker.text(),
                marker.visible(),
                properties,
                marker.style());
    }

    /** Returns a marker of another shape that shows no tile, in the same box. */
    public static Marker withShape(Marker marker, Marker.Shape shape) {
        return new Marker(
                marker.id(),
                marker.name(),
                marker.type(),
                marker.layer(),
                shape,
                marker.x(),
                marker.z(),
                marker.width(),
                marker.depth(),
                marker.rotation(),
                marker.points(),
                0,
                marker.text(),
                marker.visible(),
                marker.properties(),
                marker.style());
    }

    private static Vector2d turned(double x, double z, double clockwise) {
        double sine = StrictMath.sin(Math.toRadians(clockwise));
        double cosine = StrictMath.cos(Math.toRadians(clockwise));
        return new Vector2d(x * cosine - z * sine, x * sine + z * cosine);
    }

    private static double rounded(double value) {
        return Math.round(value * 10_000) / 10_000.0;
    }
}
