package dev.brume.pipeline.map;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.ChunkTable;
import dev.brume.formats.grid.IntGrid;
import org.jspecify.annotations.Nullable;

/** The cells of one fog layer that a designer painted, in immutable chunks of 32x32 cells that edits share. */
public final class PaintedLayer {
    /** A chunk holds the set cells of its 4x4 blocks, and then their clear cells. */
    private static final int BLOCKS = 16;

    private final int width;
    private final int height;
    private final ChunkTable<long[]> chunks;

    private PaintedLayer(int width, int height, ChunkTable<long[]> chunks) {
        this.width = width;
        this.height = height;
        this.chunks = chunks;
    }

    /** Returns a layer of this size in cells with nothing painted. */
    public static PaintedLayer empty(int width, int height) {
        return new PaintedLayer(
                width, height, ChunkTable.empty(IntGrid.chunksAcross(width), IntGrid.chunksAcross(height)));
    }

    /** Returns what is painted on a cell; nothing is, off the map. */
    public Paint get(int x, int y) {
        if ((setCells(x >> 3, y >> 3) & Blocks.bit(x, y)) != 0) {
            return Paint.SET;
        }
        return (clearCells(x >> 3, y >> 3) & Blocks.bit(x, y)) != 0 ? Paint.CLEAR : Paint.NONE;
    }

    /** Returns the cells of an 8x8 block that are painted as set. */
    public long setCells(int blockX, int blockY) {
        return word(chunks.get(blockX >> 2, blockY >> 2), slot(blockX, blockY));
    }

    /** Returns the cells of an 8x8 block that are painted as clear. */
    public long clearCells(int blockX, int blockY) {
        return word(chunks.get(blockX >> 2, blockY >> 2), BLOCKS + slot(blockX, blockY));
    }

    /** Visits, row by row, every chunk that may hold paint. */
    public void forEachChunk(ChunkTable.Visitor visitor) {
        chunks.forEach(visitor);
    }

    /** Visits every chunk that is not shared with {@code other}, a layer of the same size. */
    public void forEachDifference(PaintedLayer other, ChunkTable.Visitor visitor) {
        chunks.forEachDifference(other.chunks, visitor);
    }

    /** Starts an edit of this layer, which itself stays as it is. */
    public Builder edit() {
        return new Builder(this);
    }

    private static long word(long @Nullable [] chunk, int slot) {
        return chunk == null ? 0 : chunk[slot];
    }

    private static int slot(int blockX, int blockY) {
        return (blockY & 3) * 4 + (blockX & 3);
    }

    /** An edit in progress. */
    public static final class Builder {
        private final PaintedLayer base;
        private final ChunkTable.Builder<long[]> chunks;

        private Builder(PaintedLayer base) {
            this.base = base;
            this.chunks = base.chunks.edit();
        }

        /** Paints a cell, which must be on the map. */
        public void paint(int x, int y, Paint paint) {
            Limits.checkRange("x", x, 0, base.width - 1);
            Limits.checkRange("y", y, 0, base.height - 1);
            paintBlock(x >> 3, y >> 3, Blocks.bit(x, y), paint);
        }

        /** Paints some cells of an 8x8 block, ignoring those that are off the map. */
        public void paintBlock(int blockX, int blockY, long cells, Paint paint) {
            long painted = cells & Blocks.rectangle(blockX, blockY, 0, 0, base.width - 1, base.height - 1);
            int slot = slot(blockX, blockY);
            long[] chunk = chunks.get(blockX >> 2, blockY >> 2);
            long set = (word(chunk, slot) & ~painted) | (paint == Paint.SET ? painted : 0);
            long clear = (word(chunk, BLOCKS + slot) & ~painted) | (paint == Paint.CLEAR ? painted : 0);
            if (set == word(chunk, slot) && clear == word(chunk, BLOCKS + slot)) {
                return;
            }
            if (chunk == null || !chunks.isNew(blockX >> 2, blockY >> 2)) {
                chunk = chunk == null ? new long[2 * BLOCKS] : chunk.clone();
                chunks.put(blockX >> 2, blockY >> 2, chunk);
            }
            chunk[slot] = set;
            chunk[BLOCKS + slot] = clear;
        }

        /** Returns the edited layer: the very same one as before if nothing changed. */
        public PaintedLayer build() {
            ChunkTable<long[]> built = chunks.build();
            return built == base.chunks ? base : new PaintedLayer(base.width, base.height, built);
        }
    }
}
