package dev.brume.formats.tile;

import dev.brume.formats.grid.IntGrid;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A map's heights and tiles. Immutable.
 *
 * @param heights the height of each tile corner, in steps of 1/{@value #STEPS_PER_UNIT} world unit
 * @param tiles by layer id, each tile layer's {@link TileRef}s; a layer with no entry is empty
 */
public record Terrain(IntGrid heights, Map<String, IntGrid> tiles) {
    /** Height steps in a world unit. */
    public static final int STEPS_PER_UNIT = 1000;

    /** Checks that every layer is one smaller than the heights, and copies the map. */
    public Terrain {
        for (Map.Entry<String, IntGrid> layer : tiles.entrySet()) {
            IntGrid grid = layer.getValue();
            if (grid.width() != heights.width() - 1 || grid.height() != heights.height() - 1) {
                throw new IllegalArgumentException(
                        "layer " + layer.getKey() + " is " + grid.width() + "x" + grid.height()
                                + " tiles, but the map is " + (heights.width() - 1) + "x" + (heights.height() - 1));
            }
        }
        tiles = Collections.unmodifiableMap(new TreeMap<>(tiles));
    }

    /** Returns level ground with no tiles. */
    public static Terrain flat(TileLayout layout) {
        return new Terrain(IntGrid.zeros(layout.width() + 1, layout.height() + 1), Map.of());
    }

    /** Returns the tiles of a layer. */
    public IntGrid layer(String id) {
        IntGrid grid = tiles.get(id);
        return grid != null ? grid : IntGrid.zeros(heights.width() - 1, heights.height() - 1);
    }

    /** Returns this terrain with other tiles in one layer. */
    public Terrain withLayer(String id, IntGrid grid) {
        Map<String, IntGrid> changed = new TreeMap<>(tiles);
        changed.put(id, grid);
        return new Terrain(heights, changed);
    }

    /** Returns this terrain with other heights. */
    public Terrain withHeights(IntGrid heights) {
        return new Terrain(heights, tiles);
    }
}
