package dev.brume.runtime.cull;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;

/** Tells whether the cells under a box are set, clear or both. Cells off the grid are clear. */
final class FogCover {
    static final int SET = 1;
    static final int CLEAR = 2;
    static final int BOTH = SET | CLEAR;
    static final long UNKNOWN = -1;

    /** A node over more pages than this is taken to be over both, since its children will soon tell. */
    private static final int MAX_NODE_PAGES = 1024;

    /** Watching more pages than this would cost more than testing a group of props afresh. */
    private static final int MAX_WATCHED_PAGES = 512;

    private static final long EVERY_ROW = 0x0101010101010101L;

    private final double cellsPerUnit;
    private int left;
    private int top;
    private int right;
    private int bottom;

    FogCover(double cellSize) {
        cellsPerUnit = 1 / cellSize;
    }

    /** Returns whether any cell under a box is set. */
    boolean anySet(BitGrid fog, float[] boxes, int offset) {
        clip(fog, boxes, offset);
        if (((right - left) | (bottom - top)) >>> 3 != 0) {
            return fog.anyIn(left, top, right, bottom);
        }
        // Most props span at most eight cells, and so two blocks, each way. Those four are read with no branch.
        long columns = Blocks.span(0, right - left) << (left & 7);
        long leftColumns = (columns & 0xff) * EVERY_ROW;
        long rightColumns = (columns >>> 8) * EVERY_ROW;
        long rows = Blocks.span(0, 8 * (bottom - top) + 7);
        long upperRows = rows << (8 * (top & 7));
        long lowerRows = rows >>> 8 >>> (56 - 8 * (top & 7));
        long upper = (fog.block(left >> 3, top >> 3) & leftColumns) | (fog.block(right >> 3, top >> 3) & rightColumns);
        long lower =
                (fog.block(left >> 3, bottom >> 3) & leftColumns) | (fog.block(right >> 3, bottom >> 3) & rightColumns);
        return ((upper & upperRows) | (lower & lowerRows)) != 0;
    }

    /** Returns {@link #SET} or {@link #CLEAR} only if every cell under a box is so. */
    int under(BitGrid fog, float[] boxes, int offset) {
        boolean whole = clip(fog, boxes, offset);
        if (pageCount() > MAX_NODE_PAGES) {
            return BOTH;
        }
        return scan(fog, whole ? 0 : CLEAR, BOTH);
    }

    /** Returns 32 bits that change whenever a cell under a box does, or {@link #UNKNOWN} for a very large box. */
    long revision(BitGrid fog, float[] boxes, int offset) {
        clip(fog, boxes, offset);
        if (pageCount() > MAX_WATCHED_PAGES) {
            return UNKNOWN;
        }
        int sum = 0;
        for (int pageY = top >> 6; pageY <= bottom >> 6; pageY++) {
            for (int pageX = left >> 6; pageX <= right >> 6; pageX++) {
                sum += fog.pageRevision(pageX, pageY);
            }
        }
        return Integer.toUnsignedLong(sum);
    }

    private int pageCount() {
        return ((right >> 6) - (left >> 6) + 1) * ((bottom >> 6) - (top >> 6) + 1);
    }

    /** Finds the cells of the grid that a box touches, and returns whether it touches no others. */
    private boolean clip(BitGrid fog, float[] boxes, int offset) {
        int minX = cell(boxes[offset], fog.width());
        int minY = cell(boxes[offset + 2], fog.height());
        int maxX = cell(boxes[offset + 3], fog.width());
        int maxY = cell(boxes[offset + 5], fog.height());
        left = Math.max(minX, 0);
        top = Math.max(minY, 0);
        right = Math.min(maxX, fog.width() - 1);
        bottom = Math.min(maxY, fog.height() - 1);
        return left == minX && top == minY && right == maxX && bottom == maxY;
    }

    /** Returns the cell of a coordinate; one off the grid gives -1 or {@code size}. */
    private int cell(float coordinate, int size) {
        return coordinate < 0 ? -1 : Math.min((int) (coordinate * cellsPerUnit), size);
    }

    /** Adds the kinds of cell in the rectangle to {@code found}, stopping once it has all that are wanted. */
    private int scan(BitGrid fog, int found, int wanted) {
        if (left > right || top > bottom) {
            return CLEAR;
        }
        for (int pageY = top >> 6; pageY <= bottom >> 6; pageY++) {
            for (int pageX = left >> 6; pageX <= right >> 6; pageX++) {
                if (fog.isPageClear(pageX, pageY)) {
                    found |= CLEAR;
                } else {
                    found = fog.isPageFull(pageX, pageY) ? found | SET : scanPage(fog, pageX, pageY, found, wanted);
                }
                if ((found & wanted) == wanted) {
                    return found;
                }
            }
        }
        return found;
    }

    private int scanPage(BitGrid fog, int pageX, int pageY, int found, int wanted) {
        int lastX = Math.min(right >> 3, pageX * 8 + 7);
        int lastY = Math.min(bottom >> 3, pageY * 8 + 7);
        for (int blockY = Math.max(top >> 3, pageY * 8); blockY <= lastY; blockY++) {
            for (int blockX = Math.max(left >> 3, pageX * 8); blockX <= lastX; blockX++) {
                long covered = Blocks.rectangle(blockX, blockY, left, top, right, bottom);
                long set = fog.block(blockX, blockY) & covered;
                found |= (set != 0 ? SET : 0) | (set != covered ? CLEAR : 0);
                if ((found & wanted) == wanted) {
                    return found;
                }
            }
        }
        return found;
    }
}
