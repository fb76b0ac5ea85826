package dev.brume.editor.tool.ground;

import dev.brume.editor.tool.Reflection;
import dev.brume.formats.grid.IntGrid;

/** A rectangle of tile corners, with all four bounds included. It is empty when they cross. */
record Corners(int left, int top, int right, int bottom) {
    /** Returns the corners within some distance of a point along both axes. */
    static Corners around(double x, double y, double reach) {
        return new Corners((int) Math.ceil(x - reach), (int) Math.ceil(y - reach), (int) Math.floor(x + reach), (int)
                Math.floor(y + reach));
    }

    Corners within(IntGrid heights) {
        return new Corners(
                Math.max(0, left),
                Math.max(0, top),
                Math.min(heights.width() - 1, right),
                Math.min(heights.height() - 1, bottom));
    }

    boolean isEmpty() {
        return left > right || top > bottom;
    }

    Corners reflected(Reflection copy, IntGrid heights) {
        int x1 = (int) copy.x(left, top, heights.width() - 1);
        int y1 = (int) copy.y(left, top, heights.height() - 1);
        int x2 = (int) copy.x(right, bottom, heights.width() - 1);
        int y2 = (int) copy.y(right, bottom, heights.height() - 1);
        return new Corners(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
    }
}
