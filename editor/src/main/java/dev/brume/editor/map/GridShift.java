package dev.brume.editor.map;

import static dev.brume.formats.grid.IntGrid.CHUNK;
import static dev.brume.formats.grid.IntGrid.CHUNK_AREA;

import dev.brume.formats.grid.IntGrid;

/** Copies a grid into one of another size, a chunk at a time. Each new chunk comes from at most four old ones. */
final class GridShift {
    private static final int OUTSIDE = -1;

    private final IntGrid source;
    private final Margin margin;
    private final int[][] window = new int[4][CHUNK_AREA];

    /** What lies beyond the old grid. */
    enum Margin {
        ZERO,
        NEAREST_EDGE
    }

    GridShift(IntGrid source, Margin margin) {
        this.source = source;
        this.margin = margin;
    }

    IntGrid into(int width, int height, int right, int down) {
        IntGrid.Builder target = IntGrid.zeros(width, height).edit();
        int[] values = new int[CHUNK_AREA];
        for (int chunkY = 0; chunkY < IntGrid.chunksAcross(height); chunkY++) {
            for (int chunkX = 0; chunkX < IntGrid.chunksAcross(width); chunkX++) {
                if (read(chunkX * CHUNK - right, chunkY * CHUNK - down, values)) {
                    target.setChunk(chunkX, chunkY, values);
                }
            }
        }
        return target.build();
    }

    /** Reads the 32x32 values from a corner, or returns false if they are known to be all zero. */
    private boolean read(int left, int top, int[] values) {
        int firstX = nearest(left, source.width()) / CHUNK;
        int firstY = nearest(top, source.height()) / CHUNK;
        boolean any = false;
        for (int i = 0; i < window.length; i++) {
            any |= source.readChunk(firstX + i % 2, firstY + i / 2, window[i]);
        }
        if (!any) {
            return false;
        }
        for (int row = 0; row < CHUNK; row++) {
            int y = place(top + row, source.height());
            for (int column = 0; column < CHUNK; column++) {
                int x = place(left + column, source.width());
                values[row * CHUNK + column] = x == OUTSIDE || y == OUTSIDE
                        ? 0
                        : window[(y / CHUNK - firstY) * 2 + x / CHUNK - firstX][y % CHUNK * CHUNK + x % CHUNK];
            }
        }
        return true;
    }

    private int place(int index, int length) {
        int nearest = nearest(index, length);
        return nearest == index || margin == Margin.NEAREST_EDGE ? nearest : OUTSIDE;
    }

    private static int nearest(int index, int length) {
        return Math.max(0, Math.min(length - 1, index));
    }
}
