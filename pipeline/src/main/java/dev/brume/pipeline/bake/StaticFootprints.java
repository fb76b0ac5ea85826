package dev.brume.pipeline.bake;

import dev.brume.formats.prop.Footprint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The footprints of the props that cannot be switched off, by chunk of cells. Each prop's blocks stay apart, so that
 * removing one prop keeps the cells of another that overlaps it.
 */
final class StaticFootprints {
    private final Map<Integer, List<Footprint.Block>> byChunk = new HashMap<>();

    /** Returns the {@link ChunkSet#key} of the chunk that holds a block. */
    static int chunkOf(Footprint.Block block) {
        return ChunkSet.key(block.x() / ChunkCells.SIDE, block.y() / ChunkCells.SIDE);
    }

    void add(Footprint.Block block) {
        byChunk.computeIfAbsent(chunkOf(block), unused -> new ArrayList<>()).add(block);
    }

    /** Removes one block that equals this one. */
    void remove(Footprint.Block block) {
        List<Footprint.Block> blocks = byChunk.get(chunkOf(block));
        if (blocks == null || !blocks.remove(block)) {
            throw new IllegalStateException(block + " was never added");
        }
    }

    /** Marks a chunk's opaque and solid cells, and gathers its walkable ones by {@link ChunkCells#slot}. */
    void mark(int chunkX, int chunkY, ChunkCells cells, long[] walkable) {
        for (Footprint.Block block : byChunk.getOrDefault(ChunkSet.key(chunkX, chunkY), List.of())) {
            int slot = ChunkCells.slot(block.x(), block.y());
            cells.markBlock(slot, block.opaque(), ChunkCells.OPAQUE);
            cells.markBlock(slot, block.solid(), ChunkCells.SOLID);
            walkable[slot] |= block.walkable();
        }
    }
}
