package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Verb;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileRef;
import org.jspecify.annotations.Nullable;

/** The flip bits of a tile, seen as a reflection. */
public final class Flips {
    private static final int BITS = TileRef.FLIP_DIAGONAL | TileRef.FLIP_HORIZONTAL | TileRef.FLIP_VERTICAL;

    private Flips() {}

    /** Returns what a tile's flip bits do to its picture. */
    public static Reflection of(int tile) {
        return new Reflection(
                (tile & TileRef.FLIP_DIAGONAL) != 0,
                (tile & TileRef.FLIP_HORIZONTAL) != 0,
                (tile & TileRef.FLIP_VERTICAL) != 0);
    }

    /** Returns a tile reflected further. No tile stays no tile. */
    public static int apply(int tile, Reflection reflection) {
        if (TileRef.number(tile) == 0) {
            return tile;
        }
        Reflection both = of(tile).then(reflection);
        return (tile & ~BITS)
                | (both.swap() ? TileRef.FLIP_DIAGONAL : 0)
                | (both.flipX() ? TileRef.FLIP_HORIZONTAL : 0)
                | (both.flipY() ? TileRef.FLIP_VERTICAL : 0);
    }

    /** Returns the reflection that takes another back. */
    public static Reflection inverse(Reflection reflection) {
        return reflection.swap() ? new Reflection(true, reflection.flipY(), reflection.flipX()) : reflection;
    }

    /** Returns what a shared command asks for, or null if it is no flip or turn, or one that the grid cannot make. */
    public static @Nullable Reflection askedBy(Verb verb, TileLayout layout) {
        return switch (verb) {
            case FLIP_HORIZONTALLY -> new Reflection(false, true, false);
            case FLIP_VERTICALLY -> new Reflection(false, false, true);
            case ROTATE_RIGHT -> layout.isSquareGrid() ? new Reflection(true, true, false) : null;
            case ROTATE_LEFT -> layout.isSquareGrid() ? new Reflection(true, false, true) : null;
            default -> null;
        };
    }
}
