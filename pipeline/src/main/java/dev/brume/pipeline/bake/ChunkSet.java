package dev.brume.pipeline.bake;

import dev.brume.formats.grid.ChunkTable;
import dev.brume.formats.grid.IntGrid;
import java.util.SortedSet;
import java.util.TreeSet;

/** Some of the 32x32 chunks of a grid of cells or tiles. It costs in proportion to its members, not to the grid. */
final class ChunkSet {
    private final int width;
    private final int height;
    private final SortedSet<Integer> keys = new TreeSet<>();

    /** Creates an empty set for a grid of this many cells or tiles. */
    ChunkSet(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** Returns a number for a chunk that sorts row by row. */
    static int key(int chunkX, int chunkY) {
        return chunkY << 16 | chunkX;
    }

    void add(int chunkX, int chunkY) {
        keys.add(key(chunkX, chunkY));
    }

    /** Adds the chunks that touch a rectangle, whose bounds are inclusive and may lie off the grid. */
    void addArea(int left, int top, int right, int bottom) {
        int lastX = Math.floorDiv(Math.min(right, width - 1), IntGrid.CHUNK);
        int lastY = Math.floorDiv(Math.min(bottom, height - 1), IntGrid.CHUNK);
        for (int chunkY = Math.max(top, 0) / IntGrid.CHUNK; chunkY <= lastY; chunkY++) {
            for (int chunkX = Math.max(left, 0) / IntGrid.CHUNK; chunkX <= lastX; chunkX++) {
                add(chunkX, chunkY);
            }
        }
    }

    /** Adds the chunks over the tiles that have a corner in a chunk of heights, with {@code scale} cells a tile. */
    void addAroundCorners(int chunkX, int chunkY, int scale) {
        int left = chunkX * IntGrid.CHUNK;
        int top = chunkY * IntGrid.CHUNK;
        addArea(
                (left - 1) * scale,
                (top - 1) * scale,
                (left + IntGrid.CHUNK) * scale - 1,
                (top + IntGrid.CHUNK) * scale - 1);
    }

    /** Visits the chunks row by row. */
    void forEach(ChunkTable.Visitor visitor) {
        for (int key : keys) {
            visitor.visit(key & 0xffff, key >> 16);
        }
    }
}
