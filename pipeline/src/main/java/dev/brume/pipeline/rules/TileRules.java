package dev.brume.pipeline.rules;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.property.Property;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.ldtk.LdtkProject;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Applies rules to tiles. A tile that sets a fog layer wherever the map uses it is flagged so in its tileset, and goes
 * on doing so when the map is edited. Only what a flag cannot say is painted.
 */
final class TileRules {
    private final MapSnapshot map;
    private final RuleBook book;
    private final List<Use> uses = new ArrayList<>();

    /** By fog layer, the numbers of the tiles that have its flag. */
    private final Map<String, BitSet> flagged = new TreeMap<>();

    /** A tile layer, and by fog layer and effect the numbers of its tiles. */
    private record Use(JudgedLayer layer, Map<String, Map<Effect, BitSet>> tiles) {}

    TileRules(MapSnapshot map, RuleBook book) {
        this.map = map;
        this.book = book;
        RuleBook.TILE_LAYERS.forEach(fogLayer -> flagged.put(fogLayer, new BitSet()));
    }

    /** Returns the tilesets with their flags, and adds to {@code marks} the cells that those leave out. */
    List<Tileset> apply(Collection<JudgedLayer> layers, Marks marks) {
        flagByTilesetsAlone(layers);
        Map<String, BitSet> vetoed = new TreeMap<>();
        for (JudgedLayer layer : layers) {
            if (layer.layer().kind() == Layer.Kind.TILES) {
                uses.add(judge(layer, marks, vetoed));
            }
        }
        flagged.forEach((fogLayer, tiles) -> tiles.andNot(vetoed.getOrDefault(fogLayer, new BitSet())));
        for (Use use : uses) {
            use.tiles()
                    .forEach((fogLayer, byEffect) -> byEffect.forEach((effect, tiles) -> {
                        if (effect == Effect.SET && spanOf(use.layer()) == 1) {
                            tiles.andNot(flagged.getOrDefault(fogLayer, new BitSet()));
                        }
                        if (effect != Effect.IGNORE && !tiles.isEmpty()) {
                            mark(use.layer(), tiles, marks.tiles(fogLayer, effect));
                        }
                    }));
        }
        return map.tilesets().stream().map(this::withFlags).toList();
    }

    /** Returns the cells that the bake will set by the tiles' flags. */
    BitGrid cellsOfFlaggedTiles(String fogLayer) {
        MutableBitGrid cells = new MutableBitGrid(map.cellsWide(), map.cellsHigh());
        uses.forEach(use -> mark(use.layer(), flagged.getOrDefault(fogLayer, new BitSet()), cells));
        return cells;
    }

    /** Covers the tiles and values that the map does not use yet. */
    private void flagByTilesetsAlone(Collection<JudgedLayer> layers) {
        for (Tileset tileset : map.tilesets()) {
            JudgedLayer own = layers.stream()
                    .filter(layer ->
                            Subject.holdsValues(tileset) && layer.layer().id().equals(tileset.id()))
                    .findFirst()
                    .orElse(null);
            for (int index : tileset.tiles().keySet()) {
                Subject tile = Subject.of(tileset, index, own == null ? null : own.subject());
                flag(tileset.firstTile() + index, book.judge(tile, own == null ? Map.of() : own.verdicts()));
            }
        }
    }

    private void flag(int number, Map<String, RuleBook.Verdict> verdicts) {
        flagged.forEach((fogLayer, tiles) -> {
            if (sets(verdicts.get(fogLayer))) {
                tiles.set(number);
            }
        });
    }

    private Use judge(JudgedLayer layer, Marks marks, Map<String, BitSet> vetoed) {
        Use use = new Use(layer, new TreeMap<>());
        BitSet present = new BitSet();
        forEachTile(layer, (x, y, number) -> present.set(number));
        for (int number : present.stream().toArray()) {
            Tileset tileset = Tileset.holding(map.tilesets(), number);
            if (tileset == null) {
                continue;
            }
            Map<String, RuleBook.Verdict> verdicts =
                    book.judge(Subject.of(tileset, tileset.indexOf(number), layer.subject()), layer.verdicts());
            flag(number, verdicts);
            for (String fogLayer : RuleBook.TILE_LAYERS) {
                if (!sets(verdicts.get(fogLayer))) {
                    vetoed.computeIfAbsent(fogLayer, unused -> new BitSet()).set(number);
                }
            }
            verdicts.forEach((fogLayer, verdict) -> {
                marks.note(fogLayer, verdict);
                use.tiles()
                        .computeIfAbsent(fogLayer, unused -> new TreeMap<>())
                        .computeIfAbsent(verdict.effect(), unused -> new BitSet())
                        .set(number);
            });
        }
        return use;
    }

    private static boolean sets(RuleBook.@Nullable Verdict verdict) {
        return verdict != null && verdict.effect() == Effect.SET;
    }

    /** Marks the cells whose centres are under some of a layer's tiles, as the bake does. */
    private void mark(JudgedLayer layer, BitSet tiles, MutableBitGrid cells) {
        TileLayout layout = map.layout();
        int perTile = map.settings().fogCellsPerTile();
        double shiftX = layout.groundStepX(layer.offsetX(), layer.offsetY());
        double shiftY = layout.groundStepY(layer.offsetX(), layer.offsetY());
        double span = spanOf(layer);
        forEachTile(layer, (x, y, number) -> {
            if (!tiles.get(number)) {
                return;
            }
            double left = (layout.tileLeft(x, y) + shiftX) * perTile - 0.5;
            double bottom = (layout.tileTop(x, y) + 1 + shiftY) * perTile - 0.5;
            double side = span * perTile;
            // Interlocking tiles are asked one cell further, which covers rounding.
            int slack = layout.isSquareGrid() ? 0 : 1;
            for (int row = (int) Math.max(0, Math.ceil(bottom - side) - slack);
                    row < Math.min(cells.height(), bottom + slack);
                    row++) {
                for (int column = (int) Math.max(0, Math.ceil(left) - slack);
                        column < Math.min(cells.width(), left + side + slack);
                        column++) {
                    if (slack == 0
                            || layout.tileAt((column + 0.5) / perTile - shiftX, (row + 0.5) / perTile - shiftY)
                                    == y * layout.width() + x) {
                        cells.set(column, row, true);
                    }
                }
            }
        });
    }

    /** Returns how many of the map's tiles, up and to the right, one tile of a coarser LDtk layer covers. */
    private double spanOf(JudgedLayer layer) {
        return layer.layer().properties().get(LdtkProject.GRID_SIZE) instanceof Property.Whole size
                ? Math.max(1, (double) size.value() / map.layout().tilePixelWidth())
                : 1;
    }

    private interface TileVisitor {
        void visit(int x, int y, int number);
    }

    private void forEachTile(JudgedLayer layer, TileVisitor visitor) {
        IntGrid grid = map.terrain().layer(layer.layer().id());
        int[] chunk = new int[IntGrid.CHUNK_AREA];
        grid.forEachChunk((chunkX, chunkY) -> {
            grid.readChunk(chunkX, chunkY, chunk);
            for (int at = 0; at < chunk.length; at++) {
                int x = chunkX * IntGrid.CHUNK + at % IntGrid.CHUNK;
                int y = chunkY * IntGrid.CHUNK + at / IntGrid.CHUNK;
                if (TileRef.number(chunk[at]) != 0 && x < grid.width() && y < grid.height()) {
                    visitor.visit(x, y, TileRef.number(chunk[at]));
                }
            }
        });
    }

    private Tileset withFlags(Tileset tileset) {
        int first = tileset.firstTile();
        Map<Integer, Tile> tiles = new TreeMap<>(tileset.tiles());
        flagged.forEach((fogLayer, numbers) -> numbers.get(first, first + tileset.tileCount()).stream()
                .forEach(index -> {
                    Tile tile = tiles.getOrDefault(index, Tile.PLAIN);
                    tiles.put(
                            index,
                            new Tile(
                                    tile.type(),
                                    tile.opaque() || fogLayer.equals(FogLayers.OPAQUE),
                                    tile.solid() || fogLayer.equals(FogLayers.SOLID),
                                    tile.cover() || fogLayer.equals(FogLayers.COVER),
                                    tile.sprite(),
                                    tile.probability(),
                                    tile.animation(),
                                    tile.shapes(),
                                    tile.properties()));
                }));
        return new Tileset(
                tileset.id(),
                tileset.name(),
                first,
                tileset.tileCount(),
                tileset.sheet(),
                tileset.offsetX(),
                tileset.offsetY(),
                tiles,
                tileset.wangSets(),
                tileset.properties(),
                tileset.style());
    }
}
