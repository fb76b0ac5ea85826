package dev.brume.editor.map;

import dev.brume.editor.tool.object.Markers;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.PropSet;
import org.joml.Vector2d;

/** Gives a map other settings, and keeps everything on the tile where it was. */
public final class SettingsChange {
    private SettingsChange() {}

    /**
     * Returns a map with other settings, or the very same one if it has them. Another tile size scales the positions
     * of props and the outlines of markers, but no model and no height. Another number of cells resamples the paint.
     *
     * @throws IllegalArgumentException if the map would have too many fog cells, or a prop too far away
     */
    public static MapSnapshot apply(MapSnapshot map, LevelSettings settings) {
        LevelSettings before = map.settings();
        if (settings.equals(before)) {
            return map;
        }
        int width = settings.cellsWide(map.layout());
        int height = settings.cellsHigh(map.layout());
        MapParts parts = new MapParts(map);
        parts.settings = settings;
        int from = before.fogCellsPerTile();
        int to = settings.fogCellsPerTile();
        if (from != to) {
            parts.painted.replaceAll((name, layer) -> to > from
                    ? PaintTransfer.finer(layer, width, height, to / from)
                    : PaintTransfer.coarser(layer, width, height, from / to));
        }
        if (settings.tileSize() != before.tileSize()) {
            double scale = settings.tileSize() / before.tileSize();
            PropSet.Builder props =
                    PropSet.empty(map.layout(), settings.tileSize()).edit();
            map.props().forEach(prop -> {
                Placement at = prop.placement();
                props.add(prop.withPlacement(at.movedTo(at.x() * scale, at.z() * scale)));
            });
            parts.props = props.build();
            parts.markers =
                    map.markers().stream().map(marker -> scaled(marker, scale)).toList();
        }
        return parts.toMap();
    }

    private static Marker scaled(Marker marker, double scale) {
        return Markers.reshaped(
                marker,
                new Vector2d(marker.x(), marker.z()).mul(scale),
                marker.rotation(),
                marker.width() * scale,
                marker.depth() * scale,
                marker.points().stream()
                        .map(point -> new Marker.Point(point.x() * scale, point.z() * scale))
                        .toList());
    }
}
