package dev.brume.pipeline.footprint;

import java.util.Arrays;

/**
 * Turns a {@link Figure} into cells. It draws on a {@link PixelAxis raster} that has thin strips along the cells'
 * borders. Whatever the lines enclose there is filled, however they cross, nest or overlap, but for {@link Courtyards}.
 * A cell is marked for its inner pixels, and a strip marks a cell only when the figure is on neither side of it.
 *
 * <p>One inner pixel a cell is exact unless a whole cell turns out enclosed. Only then is the figure drawn again, finer,
 * to tell a closed outline from one with a narrow way in.
 */
final class Rasteriser {
    static final double BORDER = PixelAxis.BORDER;

    /** The inner pixels in a row of the coarse raster. */
    private static final long ODD_BITS = 0xAAAA_AAAA_AAAA_AAAAL;

    /** How many cells beyond the map an outline is followed to learn whether it closes. */
    private static final int OVERHANG = 256;

    /** Past this many cells the raster stays coarse, to bound its memory. */
    private static final long MOST_FINE_CELLS = 1 << 20;

    private final BitRows raster = new BitRows();
    private final BitRows outside = new BitRows();
    private final double[] extent = new double[4];
    private int[] rowStarts = new int[64];
    private int[] rowEnds = new int[64];
    private long[] inner = new long[1];
    private long[] innerAbove = new long[1];

    private final PixelAxis columns = new PixelAxis();
    private final PixelAxis rows = new PixelAxis();
    private final Courtyards courtyards = new Courtyards(raster, outside, columns, rows);

    /**
     * Marks the cells of a figure whose prop faces along the unit vector (facingX, facingY).
     *
     * @param courtyard the side, in cells, of the square that a hollow must hold to stay open
     */
    void mark(
            Figure figure,
            double facingX,
            double facingY,
            int mapWidth,
            int mapHeight,
            int courtyard,
            CellPatch cells) {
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
            columns.cover(Math.max(extent[0], -OVERHANG), Math.min(extent[1], mapWidth + OVERHANG));
            rows.cover(Math.max(extent[2], -OVERHANG), Math.min(extent[3], mapHeight + OVERHANG));
            clear(PixelAxis.COARSE);
            if (figure.cornersPerShape == 3) {
                drawTriangles(figure);
            } else {
                drawSegments(figure);
                if (enclosesACell()) {
                    if ((long) columns.cells * rows.cells <= MOST_FINE_CELLS) {
                        clear(PixelAxis.FINE);
                        drawSegments(figure);
                    }
                    courtyards.open(figure, courtyard);
                }
                raster.setToAllBut(outside);
            }
            collect(cells);
            cells.closeCorners();
        }
    }

    private void clear(int pixelShift) {
        columns.shift = pixelShift;
        rows.shift = pixelShift;
        raster.reset(columns.cells << pixelShift, rows.cells << pixelShift);
        if (rowStarts.length < raster.height) {
            rowStarts = new int[raster.height];
            rowEnds = new int[raster.height];
        }
        if (inner.length < raster.stride) {
            inner = new long[raster.stride];
            innerAbove = new long[raster.stride];
        }
    }

    private void drawSegments(Figure figure) {
        for (int at = 0; at < figure.size; at += 4) {
            trace(figure.points, at, at + 2, false);
        }
        raster.findOutside(outside);
    }

    /** Returns whether some inner pixel of the coarse raster is neither drawn nor outside. */
    private boolean enclosesACell() {
        long enclosed = 0;
        for (int row = 1; row < raster.height; row += 2) {
            for (int at = row * raster.stride; at < (row + 1) * raster.stride; at++) {
                enclosed |= ~(raster.words[at] | outside.words[at]);
            }
        }
        return (enclosed & ODD_BITS) != 0;
    }

    private void drawTriangles(Figure figure) {
        double[] points = figure.points;
        for (int at = 0; at < figure.size; at += 6) {
            int firstRow = rows.pixelAt(Math.min(points[at + 1], Math.min(points[at + 3], points[at + 5])));
            int lastRow = rows.pixelAt(Math.max(points[at + 1], Math.max(points[at + 3], points[at + 5])));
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
        int lastRow = rows.pixelAt(points[lower + 1]);
        int entry = columns.pixelAt(points[upper]);
        int end = columns.pixelAt(points[lower]);
        int least = Math.min(entry, end);
        int most = Math.max(entry, end);
        for (int row = rows.pixelAt(points[upper + 1]); row <= lastRow; row++) {
            int exit = end;
            if (row < lastRow) {
                int crossing = columns.pixelAt(points[upper] + (rows.startOf(row + 1) - points[upper + 1]) * slope);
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

    private void collect(CellPatch cells) {
        int left = columns.first;
        int top = rows.first;
        int width = columns.cells;
        int height = rows.cells;
        int pixelShift = rows.shift;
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
        int first = cell << columns.shift;
        return (int) (words[rowStart + (first >> 6)] >>> first) & ((1 << (1 << columns.shift)) - 1);
    }
}
