package dev.brume.editor.tool.ground;

import dev.brume.formats.grid.IntGrid;

/**
 * The mean height around each corner of a rectangle, from a summed-area table. The sums are whole numbers, so mirrored
 * ground has exactly mirrored means. Past the map's edge the height stays as it is at the edge.
 */
final class LocalMeans implements Goal {
    private final Corners corners;
    private final int side;
    /** At [y][x], the sum of the first y rows and x columns of the rectangle with its margin. */
    private final long[][] sums;

    LocalMeans(IntGrid heights, Corners corners, int reach) {
        this.corners = corners;
        side = 2 * reach + 1;
        int wide = corners.right() - corners.left() + side;
        int high = corners.bottom() - corners.top() + side;
        sums = new long[high + 1][wide + 1];
        for (int row = 0; row < high; row++) {
            int y = Math.max(0, Math.min(heights.height() - 1, corners.top() - reach + row));
            long inRow = 0;
            for (int column = 0; column < wide; column++) {
                inRow += heights.get(Math.max(0, Math.min(heights.width() - 1, corners.left() - reach + column)), y);
                sums[row + 1][column + 1] = sums[row][column + 1] + inRow;
            }
        }
    }

    @Override
    public double at(int x, int y, int fromX, int fromY) {
        int column = x - corners.left();
        int row = y - corners.top();
        long sum = sums[row + side][column + side]
                - sums[row][column + side]
                - sums[row + side][column]
                + sums[row][column];
        return (double) sum / (side * side);
    }
}
