package dev.brume.pipeline.map;

import dev.brume.formats.level.Marker;
import java.util.ArrayList;
import java.util.List;

/** The shape of a marker on the ground. */
public final class MarkerOutline {
    private static final int POINTS_A_QUARTER = 10;

    private MarkerOutline() {}

    /** Returns its corners in world X and Z, with curves as short lines. There is always at least one. */
    public static List<Marker.Point> of(Marker marker) {
        double width = marker.width();
        double depth = marker.depth();
        double radius = Math.min(width, depth) / 2;
        List<Marker.Point> corners = switch (marker.shape()) {
            case POINT -> List.of();
            case POLYGON, POLYLINE -> marker.points();
            case ELLIPSE -> roundedBox(marker, width / 2, depth / 2);
            case CAPSULE -> roundedBox(marker, radius, radius);
            case RECTANGLE, TILE, TEXT ->
                List.of(
                        new Marker.Point(0, 0),
                        new Marker.Point(width, 0),
                        new Marker.Point(width, depth),
                        new Marker.Point(0, depth));
        };
        if (corners.isEmpty()) {
            return List.of(new Marker.Point(marker.x(), marker.z()));
        }
        double sine = StrictMath.sin(Math.toRadians(marker.rotation()));
        double cosine = StrictMath.cos(Math.toRadians(marker.rotation()));
        return corners.stream()
                .map(corner -> new Marker.Point(
                        corner.x() * cosine - corner.z() * sine + marker.x(),
                        corner.x() * sine + corner.z() * cosine + marker.z()))
                .toList();
    }

    private static List<Marker.Point> roundedBox(Marker marker, double radiusX, double radiusZ) {
        List<Marker.Point> points = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double x = quarter == 0 || quarter == 3 ? marker.width() - radiusX : radiusX;
            double z = quarter < 2 ? marker.depth() - radiusZ : radiusZ;
            for (int i = 0; i <= POINTS_A_QUARTER; i++) {
                double angle = Math.toRadians(90 * (quarter + (double) i / POINTS_A_QUARTER));
                points.add(new Marker.Point(x + radiusX * StrictMath.cos(angle), z + radiusZ * StrictMath.sin(angle)));
            }
        }
        return points;
    }
}
