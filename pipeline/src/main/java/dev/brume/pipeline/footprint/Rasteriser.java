package dev.brume.pipeline.footprint;

import java.util.Arrays;

/**
 * Turns a {@link Figure} into cells. It draws on a finer raster, in which the first pixel row and column of each cell
 * are thin strips along its borders. Whatever the lines enclose there is filled, however they cross, nest or overlap. A
 * cell is marked for its inner pixels, and a strip marks a cell only when the figure is on neither side of it.
 */
final class Rasteriser {
    /** How far into a cell still counts as its border; a little more than the rounding of floats on the largest map. */
    static final double BORDER = 1.0 / 256;

    /** How many cells beyond the map an outline is followed to learn whether it closes. */
    private static final int OVERHANG = 256;

    /** Past this many cells the raster is coarser, to bound its memory. */
    private static final long MOST_FINE_CELLS = 1 << 20;

    private final BitRows raster = new BitRows();
    private final BitRows outside = new BitRows();
    private final double[] extent = new double[4];
    private int[] rowStarts = new int[64];
    private int[] rowEnds = new int[64];
    private long[] inner = new long[1];
    private long[] innerAbove = new long[1];

    // The raster covers these cells, of which the outermost stay clear.
    private int left;
    private int top;
    private int width;
    private int height;
    private int pixelShift;
    private double innerPixelsPerCell;

    /** Marks the cells of a figure whose prop faces along the unit vector (facingX, facingY). */
    void mark(Figure figure, double facingX, double facingY, int mapWidth, int mapHeight, CellPatch cells) {
        cells.clear();
        if (figure.size == 0) {
            return;
        }
        figure.measure(facingX, facingY, extent);
        if (Math.max(extent[1] - extent[0], extent[3] - extent[2]) < 1 - BORDER) {
            double along = (extent[0] + extent[1]) / 2;
            double across = (extent[2] + extent[3]) / 2;
            int x = (int) Math.floor(along * facingX - across * facingY + BORDER);
            int y = (int) Math.floor(along * facingY + across * facingX + BORDER);
            cells.reset(x, y, x, y);
            cells.set(x, y);
            return;
        }
        figure.measure(1, 0, extent);
        if (extent[1] > -1 && extent[0] < mapWidth + 1 && extent[3] > -1 && extent[2] < mapHeight + 1) {
            frame(mapWidth, mapHeight);
            draw(figure);
            collect(cells);
            cells.closeCorners();
        }
    }

    private void frame(int mapWidth, int mapHeight) {
        left = (int) Math.floor(Math.max(extent[0], -OVERHANG)) - 1;
        top = (int) Math.floor(Math.max(extent[2], -OVERHANG)) - 1;
        width = (int) Math.floor(Math.min(extent[1], mapWidth + OVERHANG)) + 2 - left;
        height = (int) Math.floor(Math.min(extent[3], mapHeight + OVERHANG)) + 2 - top;
        pixelShift = (long) width * height > MOST_FINE_CELLS ? 1 : 3;
        innerPixelsPerCell = ((1 << pixelShift) - 1) / (1 - 2 * BORDER);
        raster.reset(width << pixelShift, height << pixelShift);
        if (rowStarts.length < raster.height) {
            rowStarts = new int[raster.height];
            rowEnds = new int[raster.height];
        }
        if (inner.length < raster.stride) {
            inner = new long[raster.stride];
            innerAbove = new long[raster.stride];
        }
    }

    private void draw(Figure figure) {
        double[] points = figure.points;
        if (figure.cornersPerShape == 2) {
            for (int at = 0; at < figure.size; at += 4) {
                trace(points, at, at + 2, false);
            }
            raster.fillEnclosed(outside);
            return;
        }
        for (int at = 0; at < figure.size; at += 6) {
            int firstRow = row(Math.min(points[at + 1], Math.min(points[at + 3], points[at + 5])));
            int lastRow = row(Math.max(points[at + 1], Math.max(points[at + 3], points[at + 5])));
            Arrays.fill(rowStarts, firstRow, lastRow + 1, Integer.MAX_VALUE);
            Arrays.fill(rowEnds, firstRow, lastRow + 1, 0);
            trace(points, at, at + 2, true);
            trace(points, at + 2, at + 4, true);
            trace(points, at + 4, at, true);
            for (int row = firstRow; row <= lastRow; row++) {
                raster.setSpan(row, rowStarts[row], rowEnds[row]);
            }
        }
    }

    /** Draws every pixel that a segment passes through, or else widens each row's span to hold them. */
    private void trace(double[] points, int from, int to, boolean widenSpans) {
        int upper = points[from + 1] <= points[to + 1] ? from : to;
        int lower = from + to - upper;
        double slope = (points[lower] - points[upper]) / (points[lower + 1] - points[upper + 1]);
        int lastRow = row(points[lower + 1]);
        int entry = column(points[upper]);
        int end = column(points[lower]);
        int least = Math.min(entry, end);
        int most = Math.max(entry, end);
        for (int row = row(points[upper + 1]); row <= lastRow; row++) {
            int exit = end;
            if (row < lastRow) {
                int crossing = column(points[upper] + (topOfRow(row + 1) - points[upper + 1]) * slope);
                exit = Math.max(least, Math.min(most, crossing));
            }
            if (widenSpans) {
                rowStarts[row] = Math.min(rowStarts[row], Math.min(entry, exit));
                rowEnds[row] = Math.max(rowEnds[row], Math.max(entry, exit));
            } else {
                raster.setSpan(row, Math.min(entry, exit), Math.max(entry, exit));
            }
            entry = exit;
        }
    }

    private int column(double x) {
        return pixel(x - left, width);
    }

    private int row(double y) {
        return pixel(y - top, height);
    }

    /** What lies beyond the raster is pressed against its edge, which keeps closed outlines closed. */
    private int pixel(double position, int cells) {
        double shifted = (position < 1 ? 1 : position > cells - 1 ? cells - 1 : position) + BORDER;
        int cell = (int) shifted;
        double inside = shifted - cell - 2 * BORDER;
        int within = inside <= 0 ? 0 : Math.min(1 + (int) (inside * innerPixelsPerCell), (1 << pixelShift) - 1);
        return (cell << pixelShift) + within;
    }

    private double topOfRow(int row) {
        int within = row & ((1 << pixelShift) - 1);
        return top + (row >> pixelShift) + (within == 0 ? -BORDER : BORDER + (within - 1) / innerPixelsPerCell);
    }

    private void collect(CellPatch cells) {
        cells.reset(left + 1, top + 1, left + width - 1, top + height - 1);
        int stride = raster.stride;
        Arrays.fill(innerAbove, 0, stride, 0);
        for (int y = 1; y < height; y++) {
            int strip = (y << pixelShift) * stride;
            Arrays.fill(inner, 0, stride, 0);
            for (int row = 1; row < 1 << pixelShift; row++) {
                for (int word = 0; word < stride; word++) {
                    inner[word] |= raster.words[strip + row * stride + word];
                }
            }
            for (int x = 1; x < width; x++) {
                int here = pixelsOf(inner, 0, x);
                boolean onLeftBorderOnly = here == 1 && pixelsOf(inner, 0, x - 1) <= 1;
                boolean onTopBorderOnly = pixelsOf(raster.words, strip, x) > 1 && pixelsOf(innerAbove, 0, x) <= 1;
                if (here > 1 || onLeftBorderOnly || onTopBorderOnly) {
                    cells.set(left + x, top + y);
                }
            }
            System.arraycopy(inner, 0, innerAbove, 0, stride);
        }
    }

    /** Returns a cell's pixels in one row; the lowest bit is the strip along its left border. */
    private int pixelsOf(long[] words, int rowStart, int cell) {
        int first = cell << pixelShift;
        return (int) (words[rowStart + (first >> 6)] >>> first) & ((1 << (1 << pixelShift)) - 1);
    }
}
