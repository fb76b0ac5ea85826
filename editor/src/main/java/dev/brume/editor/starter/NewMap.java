package dev.brume.editor.starter;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.Locale;

/** What a designer chooses for a new map; its size is in tiles. */
public record NewMap(String name, Kind kind, int width, int height) {
    /** The fewest tiles a side, which a dungeon's first room fits in. */
    public static final int SMALLEST = 16;

    /** The side of the patch at a template's top left that fills the map around it. */
    private static final int PATCH = 8;

    /** The templates. */
    public enum Kind {
        OUTDOOR,
        DUNGEON
    }

    /** Checks the size. */
    public NewMap {
        Limits.checkRange("the width", width, SMALLEST, Limits.MAX_TILES);
        Limits.checkRange("the height", height, SMALLEST, Limits.MAX_TILES);
    }

    /** Returns the map, with its template's settings, tileset, layers and models. */
    public MapSnapshot create(StarterPack pack) {
        MapSnapshot template = pack.template(kind.name().toLowerCase(Locale.ROOT));
        TileLayout layout =
                TileLayout.orthogonal(width, height, template.layout().tilePixelWidth());
        MapSnapshot map = MapSnapshot.empty(Ids.next(), layout, template.settings())
                .withTilesets(template.tilesets())
                .withModels(template.models())
                .withLayers(template.layers());
        Terrain terrain = map.terrain();
        for (Layer layer : template.layers()) {
            terrain = terrain.withLayer(layer.id(), spread(template.terrain().layer(layer.id())));
        }
        return map.withTerrain(terrain);
    }

    private IntGrid spread(IntGrid template) {
        IntGrid.Builder tiles = IntGrid.zeros(width, height).edit();
        int left = (width - template.width()) / 2;
        int top = (height - template.height()) / 2;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean inside = x >= left && x - left < template.width() && y >= top && y - top < template.height();
                tiles.set(x, y, inside ? template.get(x - left, y - top) : template.get(x % PATCH, y % PATCH));
            }
        }
        return tiles.build();
    }
}
