package dev.brume.formats.tile;

/**
 * The value of a tile in a layer, as in Tiled: 0 for none, otherwise a {@link Tileset#firstTile} plus the tile's index
 * in that tileset, with four flip bits on top. The diagonal flip is applied first.
 */
public final class TileRef {
    /** Mirrors left and right. */
    public static final int FLIP_HORIZONTAL = 0x8000_0000;

    /** Mirrors top and bottom. */
    public static final int FLIP_VERTICAL = 0x4000_0000;

    /** Swaps x and y; on a hexagonal map, turns 60 degrees clockwise. */
    public static final int FLIP_DIAGONAL = 0x2000_0000;

    /** On a hexagonal map, turns 120 degrees clockwise. */
    public static final int TURN_120 = 0x1000_0000;

    /** The bits that are not flips. */
    public static final int NUMBER_MASK = 0x0fff_ffff;

    private TileRef() {}

    /** Returns a value without its flip bits. */
    public static int number(int tile) {
        return tile & NUMBER_MASK;
    }
}
