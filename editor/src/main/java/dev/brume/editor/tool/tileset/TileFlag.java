package dev.brume.editor.tool.tileset;

import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.Tileset;
import java.util.Map;
import java.util.TreeMap;

/** What a tile can mean for fog. */
public enum TileFlag {
    OPAQUE,
    SOLID,
    COVER;

    public boolean isOn(Tile tile) {
        return switch (this) {
            case OPAQUE -> tile.opaque();
            case SOLID -> tile.solid();
            case COVER -> tile.cover();
        };
    }

    /** Returns a tileset with this flag on or off for the tile at an index. */
    public Tileset set(Tileset tileset, int index, boolean on) {
        Tile tile = tileset.tile(index);
        Tile changed = new Tile(
                tile.type(),
                this == OPAQUE ? on : tile.opaque(),
                this == SOLID ? on : tile.solid(),
                this == COVER ? on : tile.cover(),
                tile.sprite(),
                tile.probability(),
                tile.animation(),
                tile.shapes(),
                tile.properties());
        Map<Integer, Tile> tiles = new TreeMap<>(tileset.tiles());
        tiles.put(index, changed);
        tiles.remove(index, Tile.PLAIN);
        return TilesetEdits.rebuilt(tileset, tileset.name(), tiles, tileset.wangSets(), tileset.style());
    }
}
