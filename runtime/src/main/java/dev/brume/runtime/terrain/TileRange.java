package dev.brume.runtime.terrain;

import dev.brume.formats.grid.ChunkTable;
import dev.brume.formats.tile.TileLayout.DrawOrder;

/** The tiles of one chunk; {@code right} and {@code bottom} are one past the last. */
record TileRange(int left, int top, int right, int bottom) {
    void forEach(DrawOrder order, ChunkTable.Visitor visitor) {
        boolean leftward = order == DrawOrder.LEFT_DOWN || order == DrawOrder.LEFT_UP;
        boolean upward = order == DrawOrder.RIGHT_UP || order == DrawOrder.LEFT_UP;
        for (int row = 0; row < bottom - top; row++) {
            for (int column = 0; column < right - left; column++) {
                visitor.visit(leftward ? right - 1 - column : left + column, upward ? bottom - 1 - row : top + row);
            }
        }
    }
}
