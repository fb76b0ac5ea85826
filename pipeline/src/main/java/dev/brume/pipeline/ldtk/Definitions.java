package dev.brume.pipeline.ldtk;

import dev.brume.formats.Limits;
import dev.brume.formats.json.JsonValue;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.pipeline.map.Ids;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a project's levels share. Tiles are numbered here, so that a tile has one number in every level. */
final class Definitions {
    private static final int MAX_VALUE = 1_000_000;

    private final Path project;
    private final Map<Integer, Tileset> tilesets = new HashMap<>();
    private final Map<Integer, Tileset> intGrids = new HashMap<>();
    private final Map<Integer, JsonValue> layers = new LinkedHashMap<>();
    private final Map<Integer, JsonValue> entities = new HashMap<>();
    private final String fingerprint;
    private int nextTile = 1;

    Definitions(Path project, JsonValue defs) {
        this.project = project;
        fingerprint = Ids.toText(Ids.hash(LdtkProject.textOf(defs)));
        for (JsonValue json : defs.list("tilesets", each -> each)) {
            tilesets.put(uidOf(json), json.as(this::tileset));
        }
        for (JsonValue json : defs.list("layers", each -> each)) {
            layers.put(uidOf(json), json);
            if (json.text("__type").equals(LdtkProject.INT_GRID)) {
                intGrids.put(uidOf(json), json.as(this::intGrid));
            }
        }
        defs.list("entities", each -> each).forEach(json -> entities.put(uidOf(json), json));
    }

    String fingerprint() {
        return fingerprint;
    }

    /** Returns the first tile number that no tileset has. */
    int nextTile() {
        return nextTile;
    }

    JsonValue layer(JsonValue uid) {
        return find(layers, uid, "a layer");
    }

    Tileset tilesetOf(JsonValue uid) {
        return find(tilesets, uid, "a tileset");
    }

    /** Returns the values of an IntGrid layer as tiles with no picture; value n is tile n - 1. */
    Tileset valuesOf(JsonValue layerUid) {
        return find(intGrids, layerUid, "an IntGrid layer");
    }

    boolean isEllipse(JsonValue entity) {
        JsonValue definition = entities.get(entity.integer("defUid", -1));
        return definition != null && definition.text("renderMode").equals("Ellipse");
    }

    List<String> layersWithRules() {
        return layers.values().stream()
                .filter(json -> !json.list("autoRuleGroups", group -> group).isEmpty())
                .map(json -> '"' + json.text("identifier") + '"')
                .toList();
    }

    /** Returns the file at a path from the project's folder. */
    Path resolve(JsonValue path) {
        if (path.asText().isEmpty()) {
            throw path.mustBe("the path of a file");
        }
        return project.resolveSibling(path.asText().replace('\\', '/')).normalize();
    }

    private static <T> T find(Map<Integer, T> known, JsonValue uid, String kind) {
        T found = known.get(uid.asInt());
        if (found == null) {
            throw uid.mustBe("the uid of " + kind + " that the project defines");
        }
        return found;
    }

    private static int uidOf(JsonValue json) {
        return json.get("uid").asInt();
    }

    private Tileset tileset(JsonValue json) {
        int size =
                Limits.checkRange("\"tileGridSize\"", json.get("tileGridSize").asInt(), 1, 65_536);
        int padding = Limits.checkRange("\"padding\"", json.integer("padding", 0), 0, 65_536);
        int spacing = Limits.checkRange("\"spacing\"", json.integer("spacing", 0), 0, 65_536);
        int width = Limits.checkRange("\"pxWid\"", json.integer("pxWid", 0), 0, 65_536);
        int height = Limits.checkRange("\"pxHei\"", json.integer("pxHei", 0), 0, 65_536);
        // LDtk counts a tile that the image's edge cuts short.
        int columns = Math.max(1, (width - 2 * padding + size + spacing - 1) / (size + spacing));
        int rows = Math.max(1, (height - 2 * padding + size + spacing - 1) / (size + spacing));
        int count = Limits.checkRange("the number of tiles", (long) columns * rows, 1, TileRef.NUMBER_MASK);
        Path file = json.optional("relPath", this::resolve);
        Tileset.Sheet sheet = file == null || width == 0 || height == 0
                ? null
                : new Tileset.Sheet(
                        new Image(file.toAbsolutePath().normalize().toString(), width, height, null),
                        size,
                        size,
                        columns,
                        padding,
                        spacing);
        return numbered("tileset-" + uidOf(json), json, count, sheet, describedTiles(json, count), "");
    }

    private static Map<Integer, Tile> describedTiles(JsonValue tileset, int count) {
        Map<Integer, List<Property>> tags = new TreeMap<>();
        for (JsonValue tag : tileset.list("enumTags", each -> each)) {
            for (int tile : tag.list("tileIds", JsonValue::asInt)) {
                tags.computeIfAbsent(tile, unused -> new ArrayList<>()).add(new Property.Text(tag.text("enumValueId")));
            }
        }
        Map<Integer, PropertySet> properties = new TreeMap<>();
        tags.forEach((tile, names) ->
                properties.put(tile, PropertySet.EMPTY.with(LdtkProject.TAGS, new Property.Sequence(names))));
        for (JsonValue data : tileset.list("customData", each -> each)) {
            int tile = data.get("tileId").asInt();
            properties.put(
                    tile,
                    properties
                            .getOrDefault(tile, PropertySet.EMPTY)
                            .with("ldtk.data", new Property.Text(data.text("data"))));
        }
        Map<Integer, Tile> tiles = new TreeMap<>();
        properties.forEach((index, set) -> {
            if (index >= 0 && index < count) {
                tiles.put(index, tile("", set));
            }
        });
        return tiles;
    }

    private Tileset intGrid(JsonValue layer) {
        Map<Integer, String> groups = new HashMap<>();
        layer.list("intGridValuesGroups", each -> each)
                .forEach(group -> groups.put(uidOf(group), group.text("identifier")));
        TreeMap<Integer, Tile> tiles = new TreeMap<>();
        int position = 0;
        for (JsonValue json : layer.list("intGridValues", each -> each)) {
            int value = Limits.checkRange("an IntGrid value", json.integer("value", ++position), 1, MAX_VALUE);
            PropertySet properties = PropertySet.EMPTY
                    .with(LdtkProject.VALUE, new Property.Whole(value))
                    .with("ldtk.color", new Property.Color(json.get("color", JsonValue::asColor, 0)));
            String group = groups.getOrDefault(json.integer("groupUid", 0), "");
            if (!group.isEmpty()) {
                properties =
                        properties.with(LdtkProject.TAGS, new Property.Sequence(List.of(new Property.Text(group))));
            }
            tiles.put(value - 1, tile(json.text("identifier"), properties));
        }
        int count = tiles.isEmpty() ? 0 : tiles.lastKey() + 1;
        return numbered("layer-" + uidOf(layer), layer, count, null, tiles, LdtkProject.INT_GRID);
    }

    private Tileset numbered(
            String id,
            JsonValue json,
            int count,
            Tileset.@Nullable Sheet sheet,
            Map<Integer, Tile> tiles,
            String type) {
        Tileset tileset = new Tileset(
                id,
                json.text("identifier"),
                nextTile,
                count,
                sheet,
                0,
                0,
                tiles,
                List.of(),
                PropertySet.EMPTY,
                new TilesetStyle(type, TilesetStyle.Anchor.AUTOMATIC, false, false, 0, 0, Set.of()));
        nextTile += count;
        return tileset;
    }

    private static Tile tile(String type, PropertySet properties) {
        return new Tile(type, false, false, false, null, 1, List.of(), List.of(), properties);
    }
}
