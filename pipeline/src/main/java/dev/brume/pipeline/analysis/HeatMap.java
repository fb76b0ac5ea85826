package dev.brume.pipeline.analysis;

import java.util.Arrays;

/** A number for each fog cell. The cells of a square of {@link #step} a side share one. */
public final class HeatMap {
    private static final int[] ZEROS = {};

    private final int width;
    private final int height;
    private final int step;

    /** A row of squares is absent while it is all zero. Each is as long as whole blocks of cells need. */
    private final int[][] rows;

    HeatMap(int width, int height, int step) {
        this.width = width;
        this.height = height;
        this.step = step;
        rows = new int[(height + step - 1) / step][];
        Arrays.fill(rows, ZEROS);
    }

    /** Returns the side, in cells, of the squares that have one value each. They start at the top left. */
    public int step() {
        return step;
    }

    /** Returns the value of a cell, or 0 off the map. */
    public int get(int x, int y) {
        if (x < 0 || x >= width || y < 0 || y >= height) {
            return 0;
        }
        int[] row = rows[y / step];
        return row.length == 0 ? 0 : row[x / step];
    }

    /** Returns the greatest value. It looks at them all. */
    public int max() {
        return Arrays.stream(rows).flatMapToInt(Arrays::stream).max().orElse(0);
    }

    int squaresWide() {
        return (width + step - 1) / step;
    }

    int squaresHigh() {
        return rows.length;
    }

    /** Returns a row of squares to write. Only one thread at a time may ask for any one row. */
    int[] writableRow(int row) {
        if (rows[row].length == 0) {
            rows[row] = new int[(squaresWide() + 7) & ~7];
        }
        return rows[row];
    }
}
