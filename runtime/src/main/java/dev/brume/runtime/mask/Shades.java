package dev.brume.runtime.mask;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;

/** Works out pixels from a team's grids. Eight pixels of a row are one {@code long}, leftmost in the lowest byte. */
final class Shades {
    /** For eight cells, a byte of 1 where the cell is set. */
    private static final long[] SPREAD = new long[256];

    static {
        for (int cells = 0; cells < 256; cells++) {
            SPREAD[cells] = Blocks.transpose(cells);
        }
    }

    final BitGrid visible;
    private final BitGrid explored;

    Shades(BitGrid visible, BitGrid explored) {
        this.visible = visible;
        this.explored = explored;
    }

    /** Writes the eight rows of a tile of 8x8 pixels, each of which covers {@code 1 << zoom} cells a side. */
    void drawTile(int tileX, int tileY, int zoom, long[] rows, int at) {
        if (zoom == 0) {
            long seen = visible.block(tileX, tileY);
            long known = explored.block(tileX, tileY);
            for (int row = 0; row < 8; row++) {
                long lit = SPREAD[(int) (seen >>> (row * 8)) & 0xFF];
                rows[at + row] = SPREAD[(int) (known >>> (row * 8)) & 0xFF] << 7 | ((lit << 7) - lit);
            }
            return;
        }
        for (int row = 0; row < 8; row++) {
            long pixels = 0;
            for (int column = 0; column < 8; column++) {
                pixels |= (long) pixel(tileX * 8 + column, tileY * 8 + row, zoom) << (column * 8);
            }
            rows[at + row] = pixels;
        }
    }

    /** Returns the mean shade of the cells under a pixel that are on the map. */
    int pixel(int x, int y, int zoom) {
        if (x < 0 || y < 0 || x > (visible.width() - 1) >> zoom || y > (visible.height() - 1) >> zoom) {
            return FogMask.UNEXPLORED;
        }
        int left = x << zoom;
        int top = y << zoom;
        long cells = (long) Math.min(1 << zoom, visible.width() - left) * Math.min(1 << zoom, visible.height() - top);
        long known = count(explored, left, top, 1 << zoom);
        if (known == 0) {
            return FogMask.UNEXPLORED;
        }
        long sum =
                known * FogMask.EXPLORED + count(visible, left, top, 1 << zoom) * (FogMask.VISIBLE - FogMask.EXPLORED);
        return (int) ((sum + cells / 2) / cells);
    }

    private static long count(BitGrid grid, int left, int top, int side) {
        if (side < 8) {
            long square = Blocks.rectangle(left >> 3, top >> 3, left, top, left + side - 1, top + side - 1);
            return Long.bitCount(grid.block(left >> 3, top >> 3) & square);
        }
        int step = side < 64 ? 8 : 64;
        long count = 0;
        for (int y = top; y < top + side; y += step) {
            for (int x = left; x < left + side; x += step) {
                count += step == 8 ? Long.bitCount(grid.block(x >> 3, y >> 3)) : grid.countInPage(x >> 6, y >> 6);
            }
        }
        return count;
    }
}
