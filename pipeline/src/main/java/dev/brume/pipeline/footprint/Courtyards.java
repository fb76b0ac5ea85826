package dev.brume.pipeline.footprint;

import java.util.Arrays;

/**
 * Finds the enclosed ground that is not inside the mesh, such as the yard within a ring of wall. A line from there leaves
 * as many outlines as it enters. Only a hollow with room in it counts, so that a barrel or a pipe stays filled.
 */
final class Courtyards {
    private final BitRows raster;
    private final BitRows outside;
    private final PixelAxis columns;
    private final PixelAxis rows;

    /** For each column, how many hollow cells are stacked up to the present row. */
    private int[] stacked = new int[0];

    /** For each column, the outlines entered less those left between its centre and the one before. */
    private int[] entered = new int[0];

    Courtyards(BitRows raster, BitRows outside, PixelAxis columns, PixelAxis rows) {
        this.raster = raster;
        this.outside = outside;
        this.columns = columns;
        this.rows = rows;
    }

    /** Adds to the outside every hollow of the drawn figure that holds a square of {@code side} cells. */
    void open(Figure figure, int side) {
        if (stacked.length <= columns.cells) {
            stacked = new int[columns.cells + 1];
            entered = new int[columns.cells + 1];
        }
        Arrays.fill(stacked, 0, columns.cells, 0);
        boolean found = false;
        for (int y = 1; y < rows.cells - 1; y++) {
            if (hasEnclosedRun(y, side) && countCrossings(figure, y)) {
                found |= openRow(y, side);
            } else {
                Arrays.fill(stacked, 0, columns.cells, 0);
            }
        }
        if (found) {
            raster.flood(outside);
        }
    }

    private boolean hasEnclosedRun(int y, int side) {
        int run = 0;
        for (int x = 0; x < columns.cells && run < side; x++) {
            run = isEnclosed(x, y) ? run + 1 : 0;
        }
        return run == side;
    }

    private boolean isEnclosed(int x, int y) {
        return !outside.get(columns.centreOf(x), rows.centreOf(y))
                && !raster.get(columns.centreOf(x), rows.centreOf(y));
    }

    /** Follows the line through a row's centres, and returns whether it ends outside, as it does in a sound mesh. */
    private boolean countCrossings(Figure figure, int y) {
        Arrays.fill(entered, 0, columns.cells + 1, 0);
        double line = rows.first + y + 0.5;
        double[] points = figure.points;
        int total = 0;
        for (int at = 0; at < figure.size; at += 4) {
            if ((points[at + 1] > line) != (points[at + 3] > line)) {
                double share = (line - points[at + 1]) / (points[at + 3] - points[at + 1]);
                double x = points[at] + share * (points[at + 2] - points[at]) - columns.first;
                int direction = points[at + 3] > line ? 1 : -1;
                entered[Math.max(0, Math.min(columns.cells, (int) (x + 0.5)))] += direction;
                total += direction;
            }
        }
        return total == 0;
    }

    private boolean openRow(int y, int side) {
        boolean found = false;
        int depth = 0;
        int run = 0;
        for (int x = 0; x < columns.cells; x++) {
            depth += entered[x];
            stacked[x] = depth == 0 && isEnclosed(x, y) ? stacked[x] + 1 : 0;
            run = stacked[x] >= side ? run + 1 : 0;
            if (run >= side) {
                raster.letIn(outside, columns.centreOf(x), rows.centreOf(y));
                found = true;
            }
        }
        return found;
    }
}
