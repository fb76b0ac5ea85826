package dev.brume.runtime.mask;

import java.nio.ByteBuffer;

/**
 * The pixels under a view, in tiles of 8x8 that are addressed with wrap-around, so that a pan draws only the tiles that
 * come into view. Coordinates count from the map's corner.
 */
final class Tiles {
    final Rectangles changed = new Rectangles();

    private final Shades shades;
    private final int wide;
    private final int high;
    private final int[] fading;
    private final boolean[] isFading;
    private final long[] fresh = new long[8];

    /** Eight rows a tile: as the fog is now, and as it is shown. Without fades the two are one array. */
    private final long[] target;

    private long[] shown;
    private int fadingCount;
    private int left;
    private int top;
    private int zoom;

    Tiles(Shades shades, int width, int height) {
        this.shades = shades;
        wide = (width + 14) >> 3;
        high = (height + 14) >> 3;
        shown = target = new long[wide * high * 8];
        fading = new int[wide * high];
        isFading = new boolean[wide * high];
    }

    void setFades(boolean fades) {
        if (fades && shown == target) {
            shown = target.clone();
        }
    }

    boolean isFading() {
        return fadingCount > 0;
    }

    boolean overlaps(int firstX, int firstY, int lastX, int lastY) {
        return lastX >= left && firstX < left + wide && lastY >= top && firstY < top + high;
    }

    void redraw(int newLeft, int newTop, int newZoom) {
        left = newLeft;
        top = newTop;
        zoom = newZoom;
        draw(left, top, left + wide, top + high);
        while (fadingCount > 0) {
            isFading[fading[--fadingCount]] = false;
        }
    }

    /** Moves the view by less than its own size. */
    void pan(int newLeft, int newTop) {
        if (newLeft != left) {
            int from = newLeft > left ? left + wide : newLeft;
            draw(from, newTop, from + Math.abs(newLeft - left), newTop + high);
        }
        if (newTop != top) {
            int from = newTop > top ? top + high : newTop;
            draw(newLeft, from, newLeft + wide, from + Math.abs(newTop - top));
        }
        left = newLeft;
        top = newTop;
    }

    /** Works out again the pixels over a block of cells. */
    void refreshBlock(int blockX, int blockY) {
        int x = blockX >> zoom;
        int y = blockY >> zoom;
        if (!overlaps(x, y, x, y)) {
            return;
        }
        int tile = tile(x, y);
        if (zoom == 0) {
            shades.drawTile(x, y, 0, fresh, 0);
        } else {
            System.arraycopy(target, tile * 8, fresh, 0, 8);
            for (int pixelY = (blockY * 8) >> zoom; pixelY <= (blockY * 8 + 7) >> zoom; pixelY++) {
                for (int pixelX = (blockX * 8) >> zoom; pixelX <= (blockX * 8 + 7) >> zoom; pixelX++) {
                    fresh[pixelY & 7] &= ~(0xFFL << (pixelX * 8));
                    fresh[pixelY & 7] |= (long) shades.pixel(pixelX, pixelY, zoom) << (pixelX * 8);
                }
            }
        }
        long difference = 0;
        for (int row = 0; row < 8; row++) {
            difference |= target[tile * 8 + row] ^ fresh[row];
            target[tile * 8 + row] = fresh[row];
        }
        if (difference != 0 && shown == target) {
            changed.add(x, y);
        } else if (difference != 0 && !isFading[tile]) {
            isFading[tile] = true;
            fading[fadingCount++] = tile;
        }
    }

    /** Moves every shown pixel at most {@code step} shades towards its target. */
    void fade(int step) {
        int kept = 0;
        for (int i = 0; i < fadingCount; i++) {
            int tile = fading[i];
            long moved = 0;
            long remaining = 0;
            for (int at = tile * 8; at < tile * 8 + 8; at++) {
                long pixels = approach(shown[at], target[at], step);
                moved |= pixels ^ shown[at];
                remaining |= pixels ^ target[at];
                shown[at] = pixels;
            }
            if (moved != 0) {
                changed.add(left + Math.floorMod(tile / high - left, wide), top + Math.floorMod(tile - top, high));
            }
            isFading[tile] = remaining != 0;
            if (remaining != 0) {
                fading[kept++] = tile;
            }
        }
        fadingCount = kept;
    }

    /** Writes a rectangle of pixels row after row. Up to seven bytes after them are overwritten too. */
    void copy(int x, int y, int width, int height, ByteBuffer out) {
        // Every write is eight pixels wide. The last column goes first, so that what it spills is overwritten.
        int lastColumn = (width - 1) & ~7;
        copyColumn(x + lastColumn, y, height, out, lastColumn, width);
        for (int column = 0; column < lastColumn; column += 8) {
            copyColumn(x + column, y, height, out, column, width);
        }
    }

    private void copyColumn(int x, int y, int height, ByteBuffer out, int at, int stride) {
        long[] rows = shown;
        int first = Math.floorMod(x >> 3, wide) * high * 8;
        int second = first + high * 8 == rows.length ? 0 : first + high * 8;
        int shift = (x & 7) * 8;
        int row = Math.floorMod(y, high * 8);
        while (height > 0) {
            int end = Math.min(row + height, high * 8);
            height -= end - row;
            for (; row < end; row++, at += stride) {
                out.putLong(at, rows[first + row] >>> shift | rows[second + row] << 1 << ~shift);
            }
            row = 0;
        }
    }

    private void draw(int fromX, int fromY, int toX, int toY) {
        for (int x = fromX; x < toX; x++) {
            int column = Math.floorMod(x, wide) * high;
            int row = Math.floorMod(fromY, high);
            for (int y = fromY; y < toY; y++) {
                int at = (column + row) * 8;
                shades.drawTile(x, y, zoom, target, at);
                if (shown != target) {
                    System.arraycopy(target, at, shown, at, 8);
                }
                row = row + 1 == high ? 0 : row + 1;
            }
        }
    }

    /** Tiles are stored column by column, which makes a column of pixel rows one run of words. */
    private int tile(int x, int y) {
        return Math.floorMod(x, wide) * high + Math.floorMod(y, high);
    }

    private static long approach(long from, long to, int step) {
        if (from == to || step >= FogMask.VISIBLE) {
            return to;
        }
        long pixels = 0;
        for (int shift = 0; shift < 64; shift += 8) {
            int shade = (int) (from >>> shift) & 0xFF;
            int wanted = (int) (to >>> shift) & 0xFF;
            pixels |= (long) Math.max(shade - step, Math.min(shade + step, wanted)) << shift;
        }
        return pixels;
    }
}
