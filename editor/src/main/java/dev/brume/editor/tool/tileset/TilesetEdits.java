package dev.brume.editor.tool.tileset;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.formats.tile.WangSet;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Adds, changes and removes a map's tilesets. */
public final class TilesetEdits {
    private TilesetEdits() {}

    /** Returns a map with one more tileset, cut from a sheet. */
    public static MapSnapshot addSheet(MapSnapshot map, String name, Image image, SheetCut cut) {
        int count = cut.columns(image) * cut.rows(image);
        if (count == 0) {
            throw new IllegalArgumentException(
                    "no tile of " + cut.tileWidth() + "x" + cut.tileHeight() + " pixels fits in the image");
        }
        return add(
                map,
                name,
                count,
                new Tileset.Sheet(
                        image, cut.tileWidth(), cut.tileHeight(), cut.columns(image), cut.margin(), cut.spacing()),
                Map.of());
    }

    /** Returns a map with one more tileset, in which each image is a tile. */
    public static MapSnapshot addCollection(MapSnapshot map, String name, List<Image> images) {
        Map<Integer, Tile> tiles = new TreeMap<>();
        for (Image image : images) {
            Sprite sprite = new Sprite(image, 0, 0, image.width(), image.height());
            tiles.put(
                    tiles.size(),
                    new Tile("", false, false, false, sprite, 1, List.of(), List.of(), PropertySet.EMPTY));
        }
        return add(map, name, tiles.size(), null, tiles);
    }

    /** Returns the tileset with an id, or null if there is none. */
    public static @Nullable Tileset find(List<Tileset> tilesets, String id) {
        return tilesets.stream()
                .filter(tileset -> tileset.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    /** Returns a map with one tileset changed: the very same map if that makes no difference. */
    public static MapSnapshot change(MapSnapshot map, String id, UnaryOperator<Tileset> change) {
        List<Tileset> changed = map.tilesets().stream()
                .map(tileset -> tileset.id().equals(id) ? change.apply(tileset) : tileset)
                .toList();
        return changed.equals(map.tilesets()) ? map : map.withTilesets(changed);
    }

    public static Tileset renamed(Tileset tileset, String name) {
        return rebuilt(tileset, name, tileset.tiles(), tileset.wangSets(), tileset.style());
    }

    /** Returns the images that a tileset shows. */
    public static List<Image> images(Tileset tileset) {
        Set<Image> images = new LinkedHashSet<>();
        var unused = tileset.withImages(image -> {
            images.add(image);
            return image;
        });
        return List.copyOf(images);
    }

    /** Returns a map without a tileset, its tiles in any layer, and the markers that show one of them. */
    public static MapSnapshot remove(MapSnapshot map, Tileset tileset) {
        IntPredicate held = tile -> tileset.indexOf(tile) >= 0 && tileset.indexOf(tile) < tileset.tileCount();
        Terrain terrain = map.terrain();
        for (Map.Entry<String, IntGrid> layer : map.terrain().tiles().entrySet()) {
            terrain = terrain.withLayer(layer.getKey(), without(layer.getValue(), held));
        }
        return map.withTerrain(terrain)
                .withMarkers(map.markers().stream()
                        .filter(marker -> !held.test(marker.tile()))
                        .toList())
                .withTilesets(map.tilesets().stream()
                        .filter(other -> !other.id().equals(tileset.id()))
                        .toList());
    }

    static Tileset rebuilt(
            Tileset from, String name, Map<Integer, Tile> tiles, List<WangSet> sets, TilesetStyle style) {
        return new Tileset(
                from.id(),
                name,
                from.firstTile(),
                from.tileCount(),
                from.sheet(),
                from.offsetX(),
                from.offsetY(),
                tiles,
                sets,
                from.properties(),
                style);
    }

    private static MapSnapshot add(
            MapSnapshot map, String name, int count, Tileset.@Nullable Sheet sheet, Map<Integer, Tile> tiles) {
        int first = map.tilesets().stream()
                .mapToInt(tileset -> tileset.firstTile() + Math.max(1, tileset.tileCount()))
                .max()
                .orElse(1);
        List<Tileset> tilesets = new ArrayList<>(map.tilesets());
        tilesets.add(new Tileset(Ids.next(), name, first, count, sheet, 0, 0, tiles, List.of(), PropertySet.EMPTY));
        return map.withTilesets(tilesets);
    }

    private static IntGrid without(IntGrid tiles, IntPredicate unwanted) {
        IntGrid.Builder kept = tiles.edit();
        int[] chunk = new int[IntGrid.CHUNK_AREA];
        tiles.forEachChunk((chunkX, chunkY) -> {
            tiles.readChunk(chunkX, chunkY, chunk);
            if (Arrays.stream(chunk).anyMatch(unwanted)) {
                Arrays.setAll(chunk, i -> unwanted.test(chunk[i]) ? 0 : chunk[i]);
                kept.setChunk(chunkX, chunkY, chunk);
            }
        });
        return kept.build();
    }
}
