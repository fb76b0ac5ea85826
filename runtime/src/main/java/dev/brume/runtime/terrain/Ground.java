package dev.brume.runtime.terrain;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.tile.Terrain;

/**
 * The surface of a level. Each tile is four triangles that meet at its centre, whose height is the mean of its corners,
 * so a mirrored map has a mirrored surface. Past the map's edge the height stays as it is at the edge. Immutable.
 */
public final class Ground {
    private final IntGrid heights;
    private final double tileSize;

    /** Creates the surface of a level, whose terrain it loads. */
    public Ground(Level level) {
        this(level.terrain(), level.manifest().settings().tileSize());
    }

    /** Creates the surface of {@code terrain}, whose tiles are {@code tileSize} world units a side. */
    public Ground(Terrain terrain, double tileSize) {
        this.heights = terrain.heights();
        this.tileSize = Limits.checkPositive("tileSize", tileSize);
    }

    /** Returns world Y of the surface at a world position. It agrees with the terrain's meshes. */
    public double heightAt(double x, double z) {
        return heightInTiles(x / tileSize, z / tileSize);
    }

    /** Returns world Y of the surface at a position given in tiles. */
    public double heightInTiles(double x, double y) {
        int tileX = Math.max(0, Math.min(heights.width() - 2, (int) x));
        int tileY = Math.max(0, Math.min(heights.height() - 2, (int) y));
        double right = Math.max(0, Math.min(1, x - tileX)) - 0.5;
        double down = Math.max(0, Math.min(1, y - tileY)) - 0.5;
        double topLeft = heights.get(tileX, tileY);
        double topRight = heights.get(tileX + 1, tileY);
        double bottomLeft = heights.get(tileX, tileY + 1);
        double bottomRight = heights.get(tileX + 1, tileY + 1);
        // Each triangle holds the centre and two corners, so the height is linear along the two half diagonals.
        double centre = (topLeft + topRight + bottomLeft + bottomRight) / 4;
        double falling = right + down;
        double rising = right - down;
        double steps = centre
                + Math.abs(falling) * ((falling > 0 ? bottomRight : topLeft) - centre)
                + Math.abs(rising) * ((rising > 0 ? topRight : bottomLeft) - centre);
        return steps / Terrain.STEPS_PER_UNIT;
    }
}
