package dev.brume.pipeline.bake;

import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The derived fog layers of one chunk of 32x32 cells, as it is being baked. A cell's <em>meaning</em> has a bit for
 * each of {@link #LAYERS}.
 */
final class ChunkCells {
    /** The layers that the bake derives; any other holds only what was painted. */
    static final List<String> LAYERS = Stream.concat(
                    Stream.of(FogLayers.OPAQUE, FogLayers.SOLID, FogLayers.COVER), FogLayers.TIER_BITS.stream())
            .toList();

    static final int OPAQUE = 1;
    static final int SOLID = 2;
    static final int COVER = 4;

    /** Blocks along a chunk's side. */
    static final int SIDE = IntGrid.CHUNK / 8;

    static final int BLOCKS = SIDE * SIDE;

    private final long[] words = new long[LAYERS.size() * BLOCKS];

    /** Returns the meaning of ground on a tier. */
    static int tier(int tier) {
        return (tier & 15) << 3;
    }

    /** Returns the place of a block among those of its chunk. */
    static int slot(int blockX, int blockY) {
        return (blockY & (SIDE - 1)) * SIDE + (blockX & (SIDE - 1));
    }

    void clear() {
        Arrays.fill(words, 0);
    }

    /** Returns a block of the layer at an index of {@link #LAYERS}. */
    long block(int layer, int slot) {
        return words[layer * BLOCKS + slot];
    }

    /** Adds a meaning to a cell, counted from the chunk's top left. */
    void markCell(int x, int y, int meaning) {
        markBlock(slot(x >> 3, y >> 3), Blocks.bit(x, y), meaning);
    }

    /** Adds a meaning to a rectangle of cells, counted from the chunk's top left, whose bounds are inclusive. */
    void markArea(int left, int top, int right, int bottom, int meaning) {
        for (int blockY = top >> 3; meaning != 0 && blockY <= bottom >> 3; blockY++) {
            for (int blockX = left >> 3; blockX <= right >> 3; blockX++) {
                markBlock(slot(blockX, blockY), Blocks.rectangle(blockX, blockY, left, top, right, bottom), meaning);
            }
        }
    }

    void markAll(int meaning) {
        markArea(0, 0, IntGrid.CHUNK - 1, IntGrid.CHUNK - 1, meaning);
    }

    void markBlock(int slot, long cells, int meaning) {
        for (int rest = meaning; rest != 0; rest &= rest - 1) {
            words[Integer.numberOfTrailingZeros(rest) * BLOCKS + slot] |= cells;
        }
    }

    void makeWalkable(int slot, long cells) {
        words[Integer.numberOfTrailingZeros(SOLID) * BLOCKS + slot] &= ~cells;
    }
}
