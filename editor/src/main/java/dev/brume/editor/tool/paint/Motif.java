package dev.brume.editor.tool.paint;

import dev.brume.formats.tile.TileRef;
import java.util.function.IntBinaryOperator;

/**
 * What a brush puts in each cell of the map.
 *
 * @param width how many columns it takes to repeat
 * @param uniform whether every cell gets the same
 * @param values the value for a cell, or {@link #KEEP}
 */
public record Motif(int width, int height, boolean uniform, IntBinaryOperator values) {
    /** Leaves a cell as it is. It is a flip bit with no tile, which no layer holds. */
    public static final int KEEP = TileRef.TURN_120;

    /** Takes away tiles or paint. */
    public static final Motif ERASE = plain(0);

    static Motif plain(int value) {
        return new Motif(1, 1, true, (x, y) -> value);
    }

    /** Returns a stamp repeated over the map, with one copy's top left at a cell. */
    public static Motif repeating(Stamp stamp, int left, int top) {
        int width = stamp.width();
        int height = stamp.height();
        return new Motif(width, height, width == 1 && height == 1, (x, y) -> {
            int value = stamp.get(Math.floorMod(x - left, width), Math.floorMod(y - top, height));
            return value == 0 ? KEEP : value;
        });
    }

    int at(int x, int y) {
        return values.applyAsInt(x, y);
    }

    /** Returns it moved right and down. */
    Motif shifted(int right, int down) {
        return new Motif(width, height, uniform, (x, y) -> at(x - right, y - down));
    }
}
