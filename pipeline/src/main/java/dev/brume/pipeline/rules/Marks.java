package dev.brume.pipeline.rules;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.ChunkTable;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The cells that rules set and clear, by fog layer, and the things that did it. */
final class Marks {
    private final int width;
    private final int height;
    private final Map<Key, MutableBitGrid> tiles = new HashMap<>();
    private final Map<Key, ShapeCells> shapes = new HashMap<>();
    private final Map<String, Set<String>> reasons = new TreeMap<>();
    private final Set<String> fogLayers = new TreeSet<>();

    private record Key(String fogLayer, Effect effect) {}

    Marks(MapSnapshot map) {
        width = map.cellsWide();
        height = map.cellsHigh();
    }

    MutableBitGrid tiles(String fogLayer, Effect effect) {
        return tiles.computeIfAbsent(key(fogLayer, effect), unused -> new MutableBitGrid(width, height));
    }

    ShapeCells shapes(String fogLayer, Effect effect) {
        return shapes.computeIfAbsent(key(fogLayer, effect), unused -> new ShapeCells(width, height));
    }

    /** Records that something on the map met a verdict. */
    void note(String fogLayer, RuleBook.Verdict verdict) {
        if (verdict.effect() != Effect.IGNORE) {
            String heading = verdict.effect() == Effect.SET ? fogLayer : "cleared of " + fogLayer;
            reasons.computeIfAbsent(heading, unused -> new LinkedHashSet<>()).add(verdict.reason());
        }
    }

    /** Returns the things that were used, by what they did. */
    Map<String, Set<String>> reasons() {
        return reasons;
    }

    /** Returns the map with these cells painted. A cell is painted clear only where something would set it. */
    MapSnapshot paint(MapSnapshot map, TileRules tileRules) {
        MapSnapshot painted = map;
        for (String fogLayer : fogLayers) {
            BitGrid set = union(new Key(fogLayer, Effect.SET));
            BitGrid clear = union(new Key(fogLayer, Effect.CLEAR));
            BitGrid flagged = clear.count() == 0 ? clear : tileRules.cellsOfFlaggedTiles(fogLayer);
            PaintedLayer before = map.paintedLayer(fogLayer);
            PaintedLayer.Builder layer = before.edit();
            forEachBlock(set, (x, y) -> layer.paintBlock(x, y, set.block(x, y), Paint.SET));
            forEachBlock(
                    clear,
                    (x, y) -> layer.paintBlock(
                            x, y, clear.block(x, y) & (set.block(x, y) | flagged.block(x, y)), Paint.CLEAR));
            PaintedLayer after = layer.build();
            painted = after.equals(before) ? painted : painted.withPaintedLayer(fogLayer, after);
        }
        return painted;
    }

    private Key key(String fogLayer, Effect effect) {
        fogLayers.add(fogLayer);
        Limits.checkRange("the number of fog layers", fogLayers.size(), 0, Limits.MAX_FOG_LAYERS);
        return new Key(fogLayer, effect);
    }

    private BitGrid union(Key key) {
        MutableBitGrid cells = tiles.computeIfAbsent(key, unused -> new MutableBitGrid(width, height));
        ShapeCells objects = shapes.get(key);
        if (objects != null) {
            BitGrid more = objects.finish();
            forEachBlock(more, (x, y) -> cells.setBlock(x, y, cells.block(x, y) | more.block(x, y)));
        }
        return cells;
    }

    private static void forEachBlock(BitGrid grid, ChunkTable.Visitor visitor) {
        for (int pageY = 0; pageY * 64 < grid.height(); pageY++) {
            for (int pageX = 0; pageX * 64 < grid.width(); pageX++) {
                for (int block = 0; block < 64 && !grid.isPageClear(pageX, pageY); block++) {
                    int x = pageX * 8 + block % 8;
                    int y = pageY * 8 + block / 8;
                    if (grid.block(x, y) != 0) {
                        visitor.visit(x, y);
                    }
                }
            }
        }
    }
}
