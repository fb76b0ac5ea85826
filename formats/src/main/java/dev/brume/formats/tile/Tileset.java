package dev.brume.formats.tile;

import dev.brume.formats.Limits;
import dev.brume.formats.property.PropertySet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tiles cut from one sheet, or a collection of images that each have their own {@link Tile#sprite}.
 *
 * @param firstTile the {@link TileRef} number of its tile 0
 * @param tileCount one more than its highest index
 * @param offsetX pixels by which its tiles are drawn to the right
 * @param offsetY pixels by which its tiles are drawn lower
 * @param tiles by index, the tiles that are not {@link Tile#PLAIN}
 */
public record Tileset(
        String id,
        String name,
        int firstTile,
        int tileCount,
        @Nullable Sheet sheet,
        int offsetX,
        int offsetY,
        Map<Integer, Tile> tiles,
        List<WangSet> wangSets,
        PropertySet properties,
        TilesetStyle style) {

    /** An image cut into a grid, with a margin around it and spacing between its tiles, all in pixels. */
    public record Sheet(Image image, int tileWidth, int tileHeight, int columns, int margin, int spacing) {
        /** Checks the sizes. */
        public Sheet {
            Limits.checkRange("a tile's width in pixels", tileWidth, 1, 65_536);
            Limits.checkRange("a tile's height in pixels", tileHeight, 1, 65_536);
            Limits.checkRange("the number of columns", columns, 1, 65_536);
        }
    }

    /** Checks the numbering and copies the collections. */
    public Tileset {
        Limits.checkRange("the first tile", firstTile, 1, TileRef.NUMBER_MASK);
        Limits.checkRange("the number of tiles", tileCount, 0, TileRef.NUMBER_MASK - firstTile + 1);
        tiles = Collections.unmodifiableMap(new TreeMap<>(tiles));
        wangSets = List.copyOf(wangSets);
    }

    /** Creates a tileset of the plain style. */
    public Tileset(
            String id,
            String name,
            int firstTile,
            int tileCount,
            @Nullable Sheet sheet,
            int offsetX,
            int offsetY,
            Map<Integer, Tile> tiles,
            List<WangSet> wangSets,
            PropertySet properties) {
        this(id, name, firstTile, tileCount, sheet, offsetX, offsetY, tiles, wangSets, properties, TilesetStyle.PLAIN);
    }

    /** Returns this tileset with each image replaced by what {@code change} makes of it. */
    public Tileset withImages(UnaryOperator<Image> change) {
        Sheet changedSheet = sheet == null
                ? null
                : new Sheet(
                        change.apply(sheet.image),
                        sheet.tileWidth,
                        sheet.tileHeight,
                        sheet.columns,
                        sheet.margin,
                        sheet.spacing);
        Map<Integer, Tile> changedTiles = new TreeMap<>(tiles);
        changedTiles.replaceAll((index, tile) -> tile.withImage(change));
        return new Tileset(
                id,
                name,
                firstTile,
                tileCount,
                changedSheet,
                offsetX,
                offsetY,
                changedTiles,
                wangSets,
                properties,
                style);
    }

    /** Returns the tileset among {@code tilesets} that holds a {@link TileRef}, or null if none does. */
    public static @Nullable Tileset holding(List<Tileset> tilesets, int tileRef) {
        for (Tileset tileset : tilesets) {
            int index = tileset.indexOf(tileRef);
            if (index >= 0 && index < tileset.tileCount) {
                return tileset;
            }
        }
        return null;
    }

    /** Returns the index in this tileset of a {@link TileRef}. */
    public int indexOf(int tileRef) {
        return TileRef.number(tileRef) - firstTile;
    }

    /** Returns what is known about the tile at an index. */
    public Tile tile(int index) {
        return tiles.getOrDefault(index, Tile.PLAIN);
    }

    /** Returns the picture of the tile at an index, or null if it has none. */
    public @Nullable Sprite sprite(int index) {
        if (sheet == null) {
            return tile(index).sprite();
        }
        int x = sheet.margin + (index % sheet.columns) * (sheet.tileWidth + sheet.spacing);
        int y = sheet.margin + (index / sheet.columns) * (sheet.tileHeight + sheet.spacing);
        return new Sprite(sheet.image, x, y, sheet.tileWidth, sheet.tileHeight);
    }
}
