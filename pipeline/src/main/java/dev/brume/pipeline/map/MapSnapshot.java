package dev.brume.pipeline.map;

import dev.brume.formats.Limits;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.MapStyle;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * An editable map at one moment. It is immutable and shares what did not change with the snapshot before it, so any
 * thread may read it, undo keeps it, and what changed is what is not shared. The paths of images and models are
 * absolute here, and relative in the file.
 *
 * @param painted by the name of a fog layer, the cells painted on it
 */
public record MapSnapshot(
        String id,
        TileLayout layout,
        LevelSettings settings,
        List<Tileset> tilesets,
        List<Layer> layers,
        Terrain terrain,
        Map<String, PaintedLayer> painted,
        List<MapModel> models,
        PropSet props,
        List<Marker> markers,
        PropertySet properties,
        MapStyle style,
        UnknownKeys unknownKeys) {

    /** Checks the limits and copies the collections; an immutable list is kept as it is. */
    public MapSnapshot {
        settings.cellsWide(layout);
        settings.cellsHigh(layout);
        Limits.checkRange("the number of fog layers", painted.size(), 0, Limits.MAX_FOG_LAYERS);
        tilesets = List.copyOf(tilesets);
        layers = List.copyOf(layers);
        painted = Collections.unmodifiableMap(new TreeMap<>(painted));
        models = List.copyOf(models);
        markers = List.copyOf(markers);
    }

    /** Returns flat ground with nothing on it. */
    public static MapSnapshot empty(String id, TileLayout layout, LevelSettings settings) {
        return new MapSnapshot(
                id,
                layout,
                settings,
                List.of(),
                List.of(),
                Terrain.flat(layout),
                Map.of(),
                List.of(),
                PropSet.empty(layout, settings.tileSize()),
                List.of(),
                PropertySet.EMPTY,
                MapStyle.PLAIN,
                UnknownKeys.NONE);
    }

    /** Returns the width in fog cells. */
    public int cellsWide() {
        return settings.cellsWide(layout);
    }

    /** Returns the height in fog cells. */
    public int cellsHigh() {
        return settings.cellsHigh(layout);
    }

    /** Returns what is painted on a fog layer, which may be nothing. */
    public PaintedLayer paintedLayer(String name) {
        PaintedLayer layer = painted.get(name);
        return layer != null ? layer : PaintedLayer.empty(cellsWide(), cellsHigh());
    }

    /** Returns this map with other paint on one fog layer. */
    public MapSnapshot withPaintedLayer(String name, PaintedLayer layer) {
        Map<String, PaintedLayer> changed = new TreeMap<>(painted);
        changed.put(name, layer);
        return edited(draft -> draft.painted = changed);
    }

    /** Returns this map with other tilesets. */
    public MapSnapshot withTilesets(List<Tileset> tilesets) {
        return edited(draft -> draft.tilesets = tilesets);
    }

    /** Returns this map with another tree of layers. */
    public MapSnapshot withLayers(List<Layer> layers) {
        return edited(draft -> draft.layers = layers);
    }

    /** Returns this map with other tiles and heights. */
    public MapSnapshot withTerrain(Terrain terrain) {
        return edited(draft -> draft.terrain = terrain);
    }

    /** Returns this map with other models. */
    public MapSnapshot withModels(List<MapModel> models) {
        return edited(draft -> draft.models = models);
    }

    /** Returns this map with other props. */
    public MapSnapshot withProps(PropSet props) {
        return edited(draft -> draft.props = props);
    }

    /** Returns this map with other markers. */
    public MapSnapshot withMarkers(List<Marker> markers) {
        return edited(draft -> draft.markers = markers);
    }

    /** Returns this map with other properties. */
    public MapSnapshot withProperties(PropertySet properties) {
        return edited(draft -> draft.properties = properties);
    }

    /** Returns this map with another style. */
    public MapSnapshot withStyle(MapStyle style) {
        return edited(draft -> draft.style = style);
    }

    private MapSnapshot edited(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return new MapSnapshot(
                id,
                layout,
                settings,
                draft.tilesets,
                draft.layers,
                draft.terrain,
                draft.painted,
                draft.models,
                draft.props,
                draft.markers,
                draft.properties,
                draft.style,
                unknownKeys);
    }

    /** The parts that can be replaced one at a time. */
    private final class Draft {
        List<Tileset> tilesets = tilesets();
        List<Layer> layers = layers();
        Terrain terrain = terrain();
        Map<String, PaintedLayer> painted = painted();
        List<MapModel> models = models();
        PropSet props = props();
        List<Marker> markers = markers();
        PropertySet properties = properties();
        MapStyle style = style();
    }
}
