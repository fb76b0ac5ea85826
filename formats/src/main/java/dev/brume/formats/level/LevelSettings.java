package dev.brume.formats.level;

import dev.brume.formats.Limits;
import dev.brume.formats.tile.TileLayout;

/**
 * The scale of a map and the rules of sight on it. Lengths are in world units.
 *
 * @param tileSize the side of a tile
 * @param fogCellsPerTile 1, 2, 4 or 8 cells along a tile's side
 * @param tierHeight the height of one tier of ground
 * @param eyeHeight where props are cut to find what blocks sight
 * @param stepHeight where props are cut to find what blocks movement
 * @param wallTiers how many tiers tall an opaque cell is
 * @param maxSlope ground steeper than this many degrees is solid
 */
public record LevelSettings(
        double tileSize,
        int fogCellsPerTile,
        double tierHeight,
        double eyeHeight,
        double stepHeight,
        int wallTiers,
        double maxSlope) {

    /** The lowest tier. */
    public static final int MIN_TIER = -8;

    /** The highest tier. */
    public static final int MAX_TIER = 7;

    /** Checks every value. */
    public LevelSettings {
        Limits.checkPositive("tileSize", tileSize);
        if (fogCellsPerTile > 8 || Integer.bitCount(fogCellsPerTile) != 1 || fogCellsPerTile < 1) {
            throw new IllegalArgumentException("fogCellsPerTile is " + fogCellsPerTile + ", but must be 1, 2, 4 or 8");
        }
        Limits.checkPositive("tierHeight", tierHeight);
        Limits.checkPositive("eyeHeight", eyeHeight);
        Limits.checkPositive("stepHeight", stepHeight);
        Limits.checkRange("wallTiers", wallTiers, 1, 16);
        if (!(maxSlope >= 0 && maxSlope <= 90)) {
            throw new IllegalArgumentException("maxSlope is " + maxSlope + ", but must be from 0 to 90");
        }
    }

    /** Returns the settings that a map of this layout has unless it says otherwise. */
    public static LevelSettings defaultsFor(TileLayout layout) {
        return new LevelSettings(1, layout.isSquareGrid() ? 1 : 4, 2, 1.6, 0.25, 1, 45);
    }

    /** Returns the side of a fog cell. */
    public double cellSize() {
        return tileSize / fogCellsPerTile;
    }

    /** Returns the width in fog cells of a map with this layout, which must be within the limit. */
    public int cellsWide(TileLayout layout) {
        return cellsAcross("the width in fog cells", layout.groundWidth());
    }

    /** Returns the height in fog cells of a map with this layout, which must be within the limit. */
    public int cellsHigh(TileLayout layout) {
        return cellsAcross("the height in fog cells", layout.groundHeight());
    }

    /** Returns the tier of ground at a height. */
    public int tierOf(double height) {
        return (int) Math.max(MIN_TIER, Math.min(MAX_TIER, Math.floor(height / tierHeight + 0.5)));
    }

    private int cellsAcross(String name, double tiles) {
        return Limits.checkRange(name, (long) Math.ceil(tiles * fogCellsPerTile), 1, Limits.MAX_CELLS);
    }
}
