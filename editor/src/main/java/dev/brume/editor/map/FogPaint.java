package dev.brume.editor.map;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.PaintedLayer;
import java.util.List;

/** Edits of whole fog layers. A layer is known by its full name, which for a named area starts with a prefix. */
public final class FogPaint {
    /** The layers that every map has and that can be painted. */
    public static final List<String> STANDARD =
            List.of(FogLayers.OPAQUE, FogLayers.SOLID, FogLayers.COVER, FogLayers.REVEALED, FogLayers.SHROUDED);

    private static final int MOST_AREAS = Limits.MAX_FOG_LAYERS - STANDARD.size() - FogLayers.TIER_BITS.size();

    private FogPaint() {}

    public static boolean isArea(String layer) {
        return layer.startsWith(FogLayers.AREA_PREFIX);
    }

    /** Returns the name that a game knows an area's layer by. */
    public static String areaName(String layer) {
        return layer.substring(FogLayers.AREA_PREFIX.length());
    }

    /** Returns the layers of a map's named areas, sorted. */
    public static List<String> areas(MapSnapshot map) {
        return map.painted().keySet().stream().filter(FogPaint::isArea).toList();
    }

    /**
     * Returns a map with a new, empty area.
     *
     * @throws IllegalArgumentException if it has one of that name, or as many as a level can hold
     */
    public static MapSnapshot addArea(MapSnapshot map, String layer) {
        checkUnused(map, layer);
        if (areas(map).size() >= MOST_AREAS) {
            throw new IllegalArgumentException("A map can have at most " + MOST_AREAS + " areas.");
        }
        return map.withPaintedLayer(layer, map.paintedLayer(layer));
    }

    /**
     * Returns a map in which an area has another name.
     *
     * @throws IllegalArgumentException if another area has that name
     */
    public static MapSnapshot renameArea(MapSnapshot map, String layer, String renamed) {
        if (layer.equals(renamed)) {
            return map;
        }
        checkUnused(map, renamed);
        return delete(map, layer).withPaintedLayer(renamed, map.paintedLayer(layer));
    }

    /** Returns a map that does not list a layer. */
    public static MapSnapshot delete(MapSnapshot map, String layer) {
        MapParts parts = new MapParts(map);
        return parts.painted.remove(layer) == null ? map : parts.toMap();
    }

    /** Returns a map with nothing painted on a layer. An area stays, empty. */
    public static MapSnapshot removeAll(MapSnapshot map, String layer) {
        return replace(map, layer, PaintedLayer.empty(map.cellsWide(), map.cellsHigh()));
    }

    /** Returns a map with other paint on a layer, or the very same one if every cell has that paint. */
    static MapSnapshot replace(MapSnapshot map, String layer, PaintedLayer paint) {
        PaintedLayer old = map.paintedLayer(layer);
        boolean[] differs = {false};
        paint.forEachDifference(old, (chunkX, chunkY) -> {
            for (int block = 0; block < 16 && !differs[0]; block++) {
                int x = chunkX * 4 + block % 4;
                int y = chunkY * 4 + block / 4;
                differs[0] =
                        paint.setCells(x, y) != old.setCells(x, y) || paint.clearCells(x, y) != old.clearCells(x, y);
            }
        });
        return differs[0] ? map.withPaintedLayer(layer, paint) : map;
    }

    private static void checkUnused(MapSnapshot map, String layer) {
        if (map.painted().containsKey(layer)) {
            throw new IllegalArgumentException("There is already an area called \"" + areaName(layer) + "\".");
        }
    }
}
