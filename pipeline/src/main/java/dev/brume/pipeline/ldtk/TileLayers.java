package dev.brume.pipeline.ldtk;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.json.JsonValue;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.ldtk.LdtkJson.LayerData;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects a level's IntGrid, tile and auto layers, and the tilesets that they use. */
final class TileLayers {
    private final Definitions definitions;
    private final JsonValue level;
    private final TileLayout layout;
    private final Losses losses;
    private final Map<String, Tileset> tilesets = new HashMap<>();
    private final Map<String, IntGrid> grids = new HashMap<>();
    private int nextTile;

    TileLayers(Definitions definitions, JsonValue level, TileLayout layout, Losses losses) {
        this.definitions = definitions;
        this.level = level;
        this.layout = layout;
        this.losses = losses;
        this.nextTile = definitions.nextTile();
    }

    /** Returns the layers that an LDtk layer becomes, from the bottom up. */
    List<Layer> add(String id, LayerData data, Layer.Style style) {
        String name = data.json().text("__identifier");
        String type = data.json().text("__type");
        if (!type.equals(LdtkProject.INT_GRID)) {
            return List.of(pictures(id, name, type, data, style));
        }
        // Its auto tiles spill onto empty cells, so they get a name that a rule for the layer does not match.
        Layer values = values(id, data, style);
        return data.tiles().size() == 0
                ? List.of(values)
                : List.of(values, pictures(id + "-art", name + " art", "AutoLayer", data, style));
    }

    MapSnapshot addTo(MapSnapshot map) {
        List<Tileset> sorted = tilesets.values().stream()
                .sorted(Comparator.comparingInt(Tileset::firstTile).thenComparing(Tileset::id))
                .toList();
        return map.withTilesets(sorted).withTerrain(new Terrain(map.terrain().heights(), grids));
    }

    /** Each tile of the map takes the value under its centre. */
    private Layer values(String id, LayerData data, Layer.Style style) {
        JsonValue json = data.json();
        String name = json.text("__identifier");
        int wide = Limits.checkRange("\"__cWid\"", json.get("__cWid").asInt(), 0, Limits.MAX_TILES);
        int high = Limits.checkRange("\"__cHei\"", json.get("__cHei").asInt(), 0, Limits.MAX_TILES);
        if (data.values().size() != wide * high) {
            throw json.error("layer \"" + name + "\" has " + data.values().size() + " values in \"intGridCsv\", but is "
                    + wide + "x" + high + (json.find("intGrid") == null ? "" : "; save it with LDtk 0.8 or later"));
        }
        Tileset tileset = definitions.valuesOf(json.get("layerDefUid"));
        tilesets.put(tileset.id(), tileset);
        long unit = layout.tilePixelWidth();
        int grid = LevelImport.gridOf(json);
        if (grid % unit != 0) {
            losses.add(
                    json,
                    "the " + grid + " px cells of layer \"" + name + "\" are rounded to the level's " + unit
                            + " px tiles");
        }
        IntGrid.Builder tiles = IntGrid.zeros(layout.width(), layout.height()).edit();
        int undefined = 0;
        for (int y = 0; y < layout.height() && (y * unit + unit / 2) / grid < high; y++) {
            int rowStart = (int) ((y * unit + unit / 2) / grid) * wide;
            for (int x = 0; x < layout.width() && (x * unit + unit / 2) / grid < wide; x++) {
                int value = data.values().get(rowStart + (int) ((x * unit + unit / 2) / grid));
                if (value > 0 && value <= tileset.tileCount()) {
                    tiles.set(x, y, tileset.firstTile() + value - 1);
                } else if (value != 0) {
                    undefined++;
                }
            }
        }
        losses.count(json, undefined, "cells with a value that the layer does not define are left empty");
        grids.put(id, tiles.build());
        // Values have no pictures, and a layer that showed would hide the bare ground.
        Layer.Style hidden = new Layer.Style(
                false,
                style.opacity(),
                style.tint(),
                style.offsetX(),
                style.offsetY(),
                style.parallaxX(),
                style.parallaxY());
        return new Layer(
                id, name, LdtkProject.INT_GRID, Layer.Kind.TILES, false, hidden, null, List.of(), PropertySet.EMPTY);
    }

    private Layer pictures(String id, String name, String type, LayerData data, Layer.Style style) {
        int grid = LevelImport.gridOf(data.json());
        PropertySet properties = grid == layout.tilePixelWidth()
                ? PropertySet.EMPTY
                : PropertySet.EMPTY.with(LdtkProject.GRID_SIZE, new Property.Whole(grid));
        List<Layer> sheets = new ArrayList<>();
        for (TileStack.Sheet sheet : stack(data, grid).sheets()) {
            TileStack.Look look = sheet.look();
            Layer.Style own = new Layer.Style(
                    true,
                    (double) look.alpha() / TileStack.FULL_ALPHA,
                    style.tint(),
                    look.offsetX(),
                    look.offsetY(),
                    1,
                    1);
            String number = String.valueOf(sheets.size() + 1);
            sheets.add(new Layer(
                    id + "-" + number,
                    name + " " + number,
                    "",
                    Layer.Kind.TILES,
                    false,
                    own,
                    null,
                    List.of(),
                    properties));
            grids.put(id + "-" + number, sheet.tiles().build());
        }
        if (sheets.size() > 1) {
            return new Layer(id, name, type, Layer.Kind.GROUP, false, style, null, sheets, PropertySet.EMPTY);
        }
        IntGrid only = grids.remove(id + "-1");
        if (only != null) {
            grids.put(id, only);
        }
        Layer.Style merged = sheets.isEmpty() ? style : sheets.get(0).style().inside(style);
        return new Layer(id, name, type, Layer.Kind.TILES, false, merged, null, List.of(), properties);
    }

    private TileStack stack(LayerData data, int grid) {
        JsonValue json = data.json();
        Numbers tiles = data.tiles();
        TileStack stack = new TileStack(layout, grid);
        Tileset tileset = json.optional("__tilesetDefUid", definitions::tilesetOf);
        Tileset.Sheet sheet = tileset == null ? null : tileset.sheet();
        if (tileset == null || sheet == null) {
            losses.count(
                    json, tiles.size() / TileStack.STRIDE, "tiles are left out, since their tileset has no image file");
            return stack;
        }
        int firstTile = use(tileset, definitions.layer(json.get("layerDefUid")), grid - sheet.tileWidth());
        int width = level.get("pxWid").asInt();
        int height = level.get("pxHei").asInt();
        int outside = 0;
        int unknown = 0;
        for (int at = 0; at < tiles.size(); at += TileStack.STRIDE) {
            int x = tiles.get(at);
            int y = tiles.get(at + 1);
            long index = indexOf(sheet, tiles.get(at + 2), tiles.get(at + 3));
            int flips = ((tiles.get(at + 4) & 1) != 0 ? TileRef.FLIP_HORIZONTAL : 0)
                    | ((tiles.get(at + 4) & 2) != 0 ? TileRef.FLIP_VERTICAL : 0);
            if (x <= -grid || y <= -grid || x >= width || y >= height) {
                outside++;
            } else if (index < 0 || index >= tileset.tileCount()) {
                unknown++;
            } else {
                stack.add(x, y, (firstTile + (int) index) | flips, tiles.get(at + 5));
            }
        }
        String past = ", as the layer would need more than " + TileStack.MAX_SHEETS + " layers";
        losses.count(json, outside, "tiles that lie outside the level are left out");
        losses.count(json, unknown, "tiles that the tileset does not have are left out");
        losses.count(json, stack.reordered(), "tiles lose their order, offset or opacity" + past);
        losses.count(json, stack.lost(), "tiles are left out" + past);
        return stack;
    }

    /** Returns the index of the tile at a pixel of a sheet, or -1. */
    private static long indexOf(Tileset.Sheet sheet, long x, long y) {
        int pitch = sheet.tileWidth() + sheet.spacing();
        long column = Math.floorDiv(x - sheet.margin(), pitch);
        long row = Math.floorDiv(y - sheet.margin(), pitch);
        return column < 0 || column >= sheet.columns() || row < 0 ? -1 : row * sheet.columns() + column;
    }

    /**
     * Adds a tileset to the map and returns its first number. Tiles that leave {@code room} pixels of a layer's cell
     * free are placed by the layer's pivot, which takes a copy of the tileset with an offset.
     */
    private int use(Tileset tileset, JsonValue layer, int room) {
        int right = (int) Math.rint(layer.number("tilePivotX", 0) * room);
        int down = (int) Math.rint(layer.number("tilePivotY", 0) * room) - room;
        if (right == 0 && down == 0) {
            tilesets.put(tileset.id(), tileset);
            return tileset.firstTile();
        }
        return tilesets.computeIfAbsent(tileset.id() + "_" + right + "_" + down, id -> {
                    Tileset shifted = new Tileset(
                            id,
                            tileset.name(),
                            nextTile,
                            tileset.tileCount(),
                            tileset.sheet(),
                            right,
                            down,
                            tileset.tiles(),
                            List.of(),
                            tileset.properties());
                    nextTile += tileset.tileCount();
                    return shifted;
                })
                .firstTile();
    }
}
