package dev.brume.editor.map;

import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.PropSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The parts of a map that depend on its size and scale, and so must be replaced together. */
final class MapParts {
    private final MapSnapshot map;
    TileLayout layout;
    LevelSettings settings;
    Terrain terrain;
    PropSet props;
    List<Marker> markers;
    final Map<String, PaintedLayer> painted;

    MapParts(MapSnapshot map) {
        this.map = map;
        layout = map.layout();
        settings = map.settings();
        terrain = map.terrain();
        props = map.props();
        markers = map.markers();
        painted = new TreeMap<>(map.painted());
    }

    MapSnapshot toMap() {
        return new MapSnapshot(
                map.id(),
                layout,
                settings,
                map.tilesets(),
                map.layers(),
                terrain,
                painted,
                map.models(),
                props,
                markers,
                map.properties(),
                map.style(),
                map.unknownKeys());
    }
}
