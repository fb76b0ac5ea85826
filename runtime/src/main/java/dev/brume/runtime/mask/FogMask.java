package dev.brume.runtime.mask;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.runtime.block.BlockVisitor;
import dev.brume.runtime.block.ChangeLog;
import dev.brume.runtime.block.Pages;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * One team's fog as a one-channel texture the size of the view, whatever the size of the map. The texture is addressed
 * with wrap-around: the map's pixel (x, y) is at {@code (x mod width, y mod height)}, so a pan uploads only the strip
 * that came into view. Draw it with {@link FogShader}.
 *
 * <p>Get one from a team. It needs no closing. Use it on the fog's thread, or while the fog is not being changed.
 */
public final class FogMask {
    /** The pixel of a cell that is unexplored, or off the map. */
    public static final int UNEXPLORED = 0;

    /** The pixel of a cell that is explored but not in sight. */
    public static final int EXPLORED = 128;

    /** The pixel of a cell that is in sight. */
    public static final int VISIBLE = 255;

    /** Far enough from any map to show nothing, and near enough that no sum overflows. */
    private static final int FAR = 1 << 28;

    private final Shades shades;
    private final ChangeLog log;
    private final double cellSize;
    private final BlockVisitor refresh = (blockX, blockY) -> tiles().refreshBlock(blockX, blockY);
    private Tiles tiles;
    private ByteBuffer pixels;
    private int width;
    private int height;
    private int leftCell;
    private int topCell;
    private int zoom;

    /** Whether the texture holds the view at ({@link #flushedLeft}, {@link #flushedTop}), in pixels. */
    private boolean textureIsValid;

    private boolean tilesAreValid;
    private int flushedLeft;
    private int flushedTop;
    private int flushedRound;
    private long flushedMarks;
    private long flushedNanos;
    private double fadeSeconds;
    private double shadesOwed;

    /** Creates a mask of two grids whose changes are in {@code log}. Games call {@code Team.mask} instead. */
    public FogMask(BitGrid visible, BitGrid explored, ChangeLog log, double cellSize, int width, int height) {
        this.shades = new Shades(visible, explored);
        this.log = log;
        this.cellSize = cellSize;
        allocate(width, height);
    }

    /** Returns the texture's width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the texture's height in pixels. */
    public int height() {
        return height;
    }

    /** Returns the first column of cells in view. */
    public int left() {
        return leftCell >> zoom << zoom;
    }

    /** Returns the first row of cells in view. */
    public int top() {
        return topCell >> zoom << zoom;
    }

    /** Returns how many cells a side of one pixel covers. */
    public int cellsPerPixel() {
        return 1 << zoom;
    }

    /** Puts the view's top left corner on a cell, which may be off the map. */
    public void scrollTo(int left, int top) {
        leftCell = Math.max(-FAR, Math.min(FAR, left));
        topCell = Math.max(-FAR, Math.min(FAR, top));
    }

    /** Zooms out, so that a pixel is the mean of a square of cells. Its side must be a power of two; at first it is 1. */
    public void setCellsPerPixel(int cells) {
        if (Integer.bitCount(Limits.checkRange("cells per pixel", cells, 1, Limits.MAX_CELLS)) != 1) {
            throw new IllegalArgumentException("cells per pixel is " + cells + ", but must be a power of two");
        }
        tilesAreValid &= cells == cellsPerPixel();
        zoom = Integer.numberOfTrailingZeros(cells);
    }

    /** Scrolls, and zooms out no more than it must, so that the part of a rectangle of cells on the map is in view. */
    public void show(int left, int top, int cellsWide, int cellsHigh) {
        Limits.checkRange("cellsWide", cellsWide, 0, Integer.MAX_VALUE);
        Limits.checkRange("cellsHigh", cellsHigh, 0, Integer.MAX_VALUE);
        scrollTo(Math.max(left, 0), Math.max(top, 0));
        long right = Math.min((long) left + cellsWide, shades.visible.width()) - 1;
        long bottom = Math.min((long) top + cellsHigh, shades.visible.height()) - 1;
        int level = 0;
        while ((right >> level) - (leftCell >> level) >= width || (bottom >> level) - (topCell >> level) >= height) {
            level++;
        }
        setCellsPerPixel(1 << level);
    }

    /** Makes this a minimap: the whole map is in view, from the texture's first pixel and with no wrap-around. */
    public void showWholeMap() {
        show(0, 0, Limits.MAX_CELLS, Limits.MAX_CELLS);
    }

    /** Changes the size of the texture, which the game must create anew. The same size again changes nothing. */
    public void resize(int newWidth, int newHeight) {
        if (newWidth != width || newHeight != height) {
            allocate(newWidth, newHeight);
        }
    }

    /** Makes the next flush upload every pixel, as a new texture or a lost OpenGL context needs. */
    public void invalidate() {
        textureIsValid = false;
    }

    /** Sets how long a pixel takes to go from unexplored to visible. At first it is 0, and changes show at once. */
    public void setFadeSeconds(double seconds) {
        fadeSeconds = checkSeconds("the fade", seconds);
        tiles.setFades(seconds > 0);
    }

    /** Returns whether the last flush left a fade unfinished, so that another frame should be drawn. */
    public boolean isFading() {
        return tiles.isFading();
    }

    /** Hands over the pixels that changed since the last flush. Fades follow the system's clock. */
    public void flush(Upload upload) {
        long now = fadeSeconds > 0 ? System.nanoTime() : flushedNanos;
        double elapsed = Math.max(0, (now - flushedNanos) * 1e-9);
        flushedNanos = now;
        flush(elapsed, upload);
    }

    /** Hands over the pixels that changed since the last flush, moving fades on by the game's own time. */
    public void flush(double elapsedSeconds, Upload upload) {
        checkSeconds("the elapsed time", elapsedSeconds);
        int left = leftCell >> zoom;
        int top = topCell >> zoom;
        int dx = left - flushedLeft;
        int dy = top - flushedTop;
        boolean panned = tilesAreValid && Math.abs(dx) < width && Math.abs(dy) < height;
        tiles.changed.count = 0;
        if (panned) {
            tiles.pan(left >> 3, top >> 3);
            catchUp(elapsedSeconds);
        } else {
            tiles.redraw(left >> 3, top >> 3, zoom);
        }
        tilesAreValid = true;
        flushedLeft = left;
        flushedTop = top;
        flushedRound = log.round();
        flushedMarks = log.marks();

        boolean inParts = panned && textureIsValid && tiles.changed.merge() * 64L < (long) width * height;
        textureIsValid = false; // It stays so if the upload throws.
        if (inParts) {
            sendStrips(dx, dy, upload);
            Rectangles changed = tiles.changed;
            for (int i = 0; i < changed.count; i++) {
                send(changed.left[i] * 8, changed.top[i] * 8, changed.right[i] * 8, changed.bottom[i] * 8, upload);
            }
        } else {
            send(left, top, left + width, top + height, upload);
        }
        textureIsValid = true;
    }

    /**
     * Writes {@code scaleU, scaleV, offsetU, offsetV} and returns {@code out}. A place on the ground is at {@code
     * worldXZ * scale + offset} in a texture that repeats.
     */
    public float[] uvTransform(float[] out) {
        Limits.checkRange("the length of the array", out.length, 4, Integer.MAX_VALUE);
        out[0] = (float) (1 / (cellSize * cellsPerPixel() * width));
        out[1] = (float) (1 / (cellSize * cellsPerPixel() * height));
        out[2] = -Math.floorDiv(leftCell >> zoom, width);
        out[3] = -Math.floorDiv(topCell >> zoom, height);
        return out;
    }

    /**
     * Writes {@code minU, minV, maxU, maxV} and returns {@code out}: the part of the view that is on the map, after
     * {@link #uvTransform}. Beyond it the texture repeats pixels from elsewhere.
     */
    public float[] uvBounds(float[] out) {
        Limits.checkRange("the length of the array", out.length, 4, Integer.MAX_VALUE);
        writeBounds(leftCell >> zoom, width, shades.visible.width(), out, 0);
        writeBounds(topCell >> zoom, height, shades.visible.height(), out, 1);
        return out;
    }

    private void writeBounds(int first, int size, int mapCells, float[] out, int axis) {
        int mapPixels = ((mapCells - 1) >> zoom) + 1;
        int from = Math.min(Math.max(first, 0), first + size - 1);
        int to = Math.max(Math.min(first + size, mapPixels), from + 1);
        int origin = first - Math.floorMod(first, size);
        out[axis] = (float) (from - origin) / size;
        out[axis + 2] = (float) (to - origin) / size;
    }

    private Tiles tiles() {
        return tiles;
    }

    private void allocate(int newWidth, int newHeight) {
        Limits.checkRange("the mask's width", newWidth, 1, Limits.MAX_CELLS);
        Limits.checkRange("the mask's height", newHeight, 1, Limits.MAX_CELLS);
        tiles = new Tiles(shades, newWidth, newHeight);
        tiles.setFades(fadeSeconds > 0);
        pixels = ByteBuffer.allocateDirect(newWidth * newHeight + 8);
        width = newWidth;
        height = newHeight;
        tilesAreValid = false;
    }

    /** Running fades move on before new ones start, so a long pause between frames does not swallow the new ones. */
    private void catchUp(double elapsedSeconds) {
        if (fadeSeconds > 0) {
            shadesOwed = tiles.isFading() ? Math.min(shadesOwed + elapsedSeconds / fadeSeconds * VISIBLE, VISIBLE) : 0;
            int step = (int) shadesOwed;
            shadesOwed -= step;
            tiles.fade(step);
        }
        if (log.marks() != flushedMarks) {
            Pages pages = log.pages();
            int page = log.firstPageSince(flushedRound);
            for (; page != ChangeLog.NONE; page = log.nextPageSince(page, flushedRound)) {
                int blockX = pages.x(page) * 8;
                int blockY = pages.y(page) * 8;
                if (tiles.overlaps(blockX >> zoom, blockY >> zoom, (blockX + 7) >> zoom, (blockY + 7) >> zoom)) {
                    pages.visit(page, log.blocksSince(page, flushedRound), refresh);
                }
            }
        }
        if (fadeSeconds == 0) {
            tiles.fade(VISIBLE);
        }
    }

    private void sendStrips(int dx, int dy, Upload upload) {
        int x = dx > 0 ? flushedLeft + width - dx : flushedLeft;
        int y = dy > 0 ? flushedTop + height - dy : flushedTop;
        send(x, flushedTop, x + Math.abs(dx), flushedTop + height, upload);
        send(flushedLeft - Math.min(dx, 0), y, flushedLeft + width - Math.max(dx, 0), y + Math.abs(dy), upload);
    }

    /** Uploads what is in view of a rectangle of the map's pixels, cut where the texture wraps. */
    private void send(int left, int top, int right, int bottom, Upload upload) {
        int endX = Math.min(right, flushedLeft + width);
        int endY = Math.min(bottom, flushedTop + height);
        for (int y = Math.max(top, flushedTop); y < endY; ) {
            int textureY = Math.floorMod(y, height);
            int rows = Math.min(endY - y, height - textureY);
            for (int x = Math.max(left, flushedLeft); x < endX; ) {
                int textureX = Math.floorMod(x, width);
                int columns = Math.min(endX - x, width - textureX);
                tiles.copy(x, y, columns, rows, pixels.clear().order(ByteOrder.LITTLE_ENDIAN));
                upload.upload(textureX, textureY, columns, rows, pixels.limit(columns * rows));
                x += columns;
            }
            y += rows;
        }
    }

    private static double checkSeconds(String name, double seconds) {
        if (Limits.checkFinite(name, seconds) < 0) {
            throw new IllegalArgumentException(name + " is " + seconds + " seconds, but must not be negative");
        }
        return seconds;
    }
}
