package dev.brume.pipeline.mapfile;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonValue;
import dev.brume.formats.json.LayerJson;
import dev.brume.formats.json.MarkerJson;
import dev.brume.formats.json.PropertyJson;
import dev.brume.formats.json.SettingsJson;
import dev.brume.formats.json.TilesetJson;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.MapStyle;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one map: first every member as it comes, the large ones piece by piece, and then what ties them together. */
final class MapReader {
    private final JsonInput in;
    private final AssetPaths paths;
    private final References references = new References();
    private final KeptKeys keptKeys = new KeptKeys();
    private final PropJson propJson = new PropJson();

    private final List<JsonValue> smallMembers = new ArrayList<>();
    private final Map<String, ParsedGrid> tiles = new LinkedHashMap<>();
    private final Map<String, ParsedGrid> painted = new LinkedHashMap<>();
    private final List<Prop> props = new ArrayList<>();
    private final IntStream.Builder propLines = IntStream.builder();
    private @Nullable ParsedGrid heights;

    MapReader(JsonInput in, AssetPaths paths) {
        this.in = in;
        this.paths = paths;
    }

    MapSnapshot read() throws IOException {
        in.forEachMember("", key -> {
            switch (key) {
                case "heights" -> heights = ParsedGrid.read(in, key, RowSyntax.HEIGHTS);
                case "tiles" -> in.forEachMember(key, id -> tiles.put(id, ParsedGrid.read(in, id, RowSyntax.TILES)));
                case "painted" -> in.forEachMember(key, this::readPainted);
                case "props" -> in.forEachItem(key, unused -> readProp(in.value(key)));
                default -> smallMembers.add(in.value(key));
            }
        });
        return in.objectOf(smallMembers).as(this::assemble);
    }

    private void readPainted(String name) throws IOException {
        if (painted.size() == Limits.MAX_FOG_LAYERS) {
            throw in.error("has more than " + Limits.MAX_FOG_LAYERS + " fog layers, which is the limit");
        }
        painted.put(name, ParsedGrid.read(in, name, RowSyntax.PAINT));
    }

    private void readProp(JsonValue json) {
        if (props.size() == Limits.MAX_PROPS) {
            throw json.error("has more than " + Limits.MAX_PROPS + " props, which is the limit");
        }
        Prop prop = json.as(propJson::read);
        props.add(prop);
        propLines.add(json.line());
        if (KeptKeys.hasAny(json)) {
            keptKeys.collect(KeptKeys.addressOf("props", Ids.toText(prop.id())), json);
        }
    }

    private MapSnapshot assemble(JsonValue json) {
        MapFile.checkFormat(json);
        String id = json.get("id").asText();
        TileLayout layout = SettingsJson.layoutOf(json);
        LevelSettings settings = SettingsJson.settingsOf(json, layout);
        MapStyle style = SettingsJson.styleOf(json);
        PropertySet properties = PropertyJson.ownedBy(json);
        List<Tileset> tilesets = json.list(
                "tilesets", item -> references.add(TilesetJson.read(item).withImages(paths::absolute)));
        List<Layer> layers = json.list("layers", this::readLayer);
        List<MapModel> models = json.list("models", item -> references.add(ModelJson.read(item, paths)));
        List<Marker> markers = json.list("markers", item -> references.add(MarkerJson.read(item)));
        keptKeys.collect(KeptKeys.ROOT, json);
        Map<String, PaintedLayer> paint = new TreeMap<>();
        painted.forEach(
                (name, grid) -> paint.put(name, grid.toPaint(settings.cellsWide(layout), settings.cellsHigh(layout))));
        return new MapSnapshot(
                id,
                layout,
                settings,
                tilesets,
                layers,
                assembleTerrain(layout),
                paint,
                models,
                assembleProps(PropSet.empty(layout, settings.tileSize())),
                markers,
                properties,
                style,
                keptKeys.toUnknownKeys());
    }

    private Layer readLayer(JsonValue json) {
        Layer layer = LayerJson.read(json).withImages(paths::absolute);
        references.add(layer);
        // Going through the children again puts an error about one on its own line.
        json.list("layers", this::readLayer);
        return layer;
    }

    private Terrain assembleTerrain(TileLayout layout) {
        Map<String, IntGrid> layers = new TreeMap<>();
        tiles.forEach((id, grid) -> {
            if (!references.isTileLayer(id)) {
                throw grid.error("has tiles for \"" + id + "\", which is not one of the map's tile layers");
            }
            layers.put(id, grid.toValues(layout.width(), layout.height(), references::checkTile));
        });
        IntGrid corners = heights == null
                ? Terrain.flat(layout).heights()
                : heights.toValues(layout.width() + 1, layout.height() + 1, height -> {});
        return new Terrain(corners, layers);
    }

    private PropSet assembleProps(PropSet empty) {
        int[] lines = propLines.build().toArray();
        PropSet.Builder set = empty.edit();
        long[] ids = new long[props.size()];
        for (int i = 0; i < ids.length; i++) {
            try {
                references.check(props.get(i));
            } catch (IllegalArgumentException e) {
                throw in.errorAt(lines[i], String.valueOf(e.getMessage()));
            }
            ids[i] = props.get(i).id();
            set.add(props.get(i));
        }
        References.findRepeated(ids).ifPresent(id -> {
            int[] both = IntStream.range(0, lines.length)
                    .filter(i -> props.get(i).id() == id)
                    .map(i -> lines[i])
                    .toArray();
            throw in.errorAt(
                    both[1],
                    "prop " + Ids.toText(id) + " is also on line " + both[0] + "; delete one, or change its id");
        });
        return set.build();
    }
}
