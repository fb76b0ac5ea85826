package dev.brume.pipeline.bake;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.prop.Footprint;
import dev.brume.pipeline.bake.LevelPatch.FogBlock;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.PaintedLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a map's fog layers baked, a chunk at a time. It starts from an empty map, whose layers are all clear, so a full
 * bake is just one large edit, and chunks that hold nothing are never visited.
 */
final class FogBaker {
    private final int width;
    private final int height;
    private final Map<String, MutableBitGrid> layers = new TreeMap<>();
    private final StaticFootprints footprints = new StaticFootprints();
    private final MutableBitGrid walkable;
    private final ChunkCells cells = new ChunkCells();
    private final long[] walkableInChunk = new long[ChunkCells.BLOCKS];
    private MapSnapshot map;
    private TileCells tiles;
    private ChunkSet stale;

    /** Starts with the size and settings of {@code model}, and nothing that is on it. */
    FogBaker(MapSnapshot model) {
        width = model.cellsWide();
        height = model.cellsHigh();
        map = MapSnapshot.empty(model.id(), model.layout(), model.settings());
        tiles = new TileCells(map, new TileMeanings(List.of()));
        walkable = new MutableBitGrid(width, height);
        stale = new ChunkSet(width, height);
    }

    /** Adds the footprint of a prop that cannot be switched off. It shows after the next {@link #update}. */
    void add(Footprint footprint) {
        for (Footprint.Block block : footprint.blocks()) {
            footprints.add(block);
            markStale(block);
        }
    }

    /** Takes back an {@link #add}. */
    void remove(Footprint footprint) {
        for (Footprint.Block block : footprint.blocks()) {
            footprints.remove(block);
            markStale(block);
        }
    }

    /**
     * Bakes what differs in {@code next}, and reports each block that changed if {@code changes} is given.
     *
     * @return the chunks in which {@link #overruled} may now give another answer
     */
    ChunkSet update(MapSnapshot next, @Nullable Consumer<FogBlock> changes) {
        ChunkSet chunks = stale;
        stale = new ChunkSet(width, height);
        TileCells nextTiles = new TileCells(
                next, next.tilesets().equals(map.tilesets()) ? tiles.meanings() : new TileMeanings(next.tilesets()));
        nextTiles.addDifferences(tiles, chunks);
        next.terrain()
                .heights()
                .forEachDifference(
                        map.terrain().heights(),
                        (x, y) -> chunks.addAroundCorners(x, y, next.settings().fogCellsPerTile()));

        Set<String> painted = new TreeSet<>(next.painted().keySet());
        painted.addAll(map.painted().keySet());
        for (String name : painted) {
            PaintedLayer paint = next.paintedLayer(name);
            if (ChunkCells.LAYERS.contains(name)) {
                paint.forEachDifference(map.paintedLayer(name), chunks::add);
            } else {
                paint.forEachDifference(map.paintedLayer(name), (x, y) -> store(name, paint, -1, x, y, changes));
            }
        }
        map = next;
        tiles = nextTiles;
        bake(chunks, changes);
        return chunks;
    }

    /** Returns a switchable prop's footprint less the cells where paint or a static walkable prop wins over it. */
    Footprint overruled(Footprint footprint) {
        List<Footprint.Block> kept = new ArrayList<>();
        for (Footprint.Block block : footprint.blocks()) {
            Footprint.Block rest = overruled(block);
            if ((rest.opaque() | rest.solid() | rest.walkable()) != 0) {
                kept.add(rest);
            }
        }
        return kept.equals(footprint.blocks()) ? footprint : new Footprint(kept);
    }

    /** The same for one block of a footprint. */
    Footprint.Block overruled(Footprint.Block block) {
        PaintedLayer opaque = map.painted().get(FogLayers.OPAQUE);
        PaintedLayer solid = map.painted().get(FogLayers.SOLID);
        int x = block.x();
        int y = block.y();
        Footprint.Block rest = new Footprint.Block(
                x,
                y,
                block.opaque() & ~(opaque == null ? 0 : opaque.clearCells(x, y)),
                block.solid() & ~(walkable.block(x, y) | (solid == null ? 0 : solid.clearCells(x, y))),
                block.walkable() & ~(solid == null ? 0 : solid.setCells(x, y)));
        return rest.equals(block) ? block : rest;
    }

    /** Returns a copy of the layers. A standard one that is all clear is left out; a named area never is. */
    FogLayers layers() {
        Map<String, MutableBitGrid> kept = new TreeMap<>();
        for (String name : map.painted().keySet()) {
            if (!isStandard(name)) {
                kept.put(name, layer(name).copy());
            }
        }
        layers.forEach((name, grid) -> {
            if (isStandard(name) && grid.count() > 0) {
                kept.put(name, grid.copy());
            }
        });
        return FogLayers.of(width, height, kept);
    }

    private void bake(ChunkSet chunks, @Nullable Consumer<FogBlock> changes) {
        GroundCells ground = new GroundCells(map.terrain(), map.settings());
        List<PaintedLayer> paint =
                ChunkCells.LAYERS.stream().map(map::paintedLayer).toList();
        chunks.forEach((chunkX, chunkY) -> {
            cells.clear();
            Arrays.fill(walkableInChunk, 0);
            tiles.mark(chunkX, chunkY, cells);
            if (map.layout().isSquareGrid()) {
                ground.mark(chunkX, chunkY, cells);
            }
            footprints.mark(chunkX, chunkY, cells, walkableInChunk);
            for (int slot = 0; slot < ChunkCells.BLOCKS; slot++) {
                cells.makeWalkable(slot, walkableInChunk[slot]);
                walkable.setBlock(blockX(chunkX, slot), blockY(chunkY, slot), walkableInChunk[slot]);
            }
            for (int layer = 0; layer < paint.size(); layer++) {
                store(ChunkCells.LAYERS.get(layer), paint.get(layer), layer, chunkX, chunkY, changes);
            }
        });
    }

    /** Stores a chunk of a layer: its paint over the {@code derived} layer of {@link #cells}, or over none for -1. */
    private void store(
            String name,
            PaintedLayer paint,
            int derived,
            int chunkX,
            int chunkY,
            @Nullable Consumer<FogBlock> changes) {
        MutableBitGrid grid = layer(name);
        for (int slot = 0; slot < ChunkCells.BLOCKS; slot++) {
            int x = blockX(chunkX, slot);
            int y = blockY(chunkY, slot);
            long beneath = derived < 0 ? 0 : cells.block(derived, slot);
            if (grid.setBlock(x, y, (beneath | paint.setCells(x, y)) & ~paint.clearCells(x, y)) != 0
                    && changes != null) {
                changes.accept(new FogBlock(name, x, y, grid.block(x, y)));
            }
        }
    }

    private MutableBitGrid layer(String name) {
        return layers.computeIfAbsent(name, unused -> new MutableBitGrid(width, height));
    }

    private void markStale(Footprint.Block block) {
        stale.add(block.x() / ChunkCells.SIDE, block.y() / ChunkCells.SIDE);
    }

    private static boolean isStandard(String name) {
        return ChunkCells.LAYERS.contains(name) || name.equals(FogLayers.REVEALED) || name.equals(FogLayers.SHROUDED);
    }

    private static int blockX(int chunkX, int slot) {
        return chunkX * ChunkCells.SIDE + slot % ChunkCells.SIDE;
    }

    private static int blockY(int chunkY, int slot) {
        return chunkY * ChunkCells.SIDE + slot / ChunkCells.SIDE;
    }
}
