package dev.brume.pipeline.bake;

import static dev.brume.formats.grid.IntGrid.CHUNK;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.Terrain;
import dev.brume.runtime.terrain.Ground;

/**
 * Marks what heights imply. A cell has the tier of the ground at its centre, and is solid when any of the ground's
 * triangles under it is steeper than the map allows.
 */
final class GroundCells {
    /** Keeps a ramp of exactly the largest slope walkable, though its tangent is rounded. */
    private static final double SLOPE_SLACK = 1 + 1e-9;

    private static final int CORNERS = CHUNK + 1;

    private final IntGrid heights;
    private final Ground ground;
    private final LevelSettings settings;
    private final int cellsPerTile;
    private final double steepestRiseSquared;
    private final int[] chunk = new int[IntGrid.CHUNK_AREA];
    private final int[] corners = new int[CORNERS * CORNERS];

    GroundCells(Terrain terrain, LevelSettings settings) {
        this.heights = terrain.heights();
        this.ground = new Ground(terrain, settings.tileSize());
        this.settings = settings;
        this.cellsPerTile = settings.fogCellsPerTile();
        double rise = StrictMath.tan(StrictMath.toRadians(settings.maxSlope()))
                * settings.tileSize()
                * Terrain.STEPS_PER_UNIT;
        this.steepestRiseSquared = rise * rise * SLOPE_SLACK;
    }

    /** Marks a chunk of cells. */
    void mark(int chunkX, int chunkY, ChunkCells cells) {
        int tiles = CHUNK / cellsPerTile;
        int left = chunkX * tiles;
        int top = chunkY * tiles;
        int columns = Math.min(tiles, heights.width() - 1 - left);
        int rows = Math.min(tiles, heights.height() - 1 - top);
        IntGrid.Range range = heights.range(left, top, left + columns, top + rows);
        boolean oneTier = tierOf(range.least()) == tierOf(range.greatest());
        if (oneTier) {
            cells.markAll(ChunkCells.tier(tierOf(range.least())));
        }
        double span = (double) range.greatest() - range.least();
        boolean gentle = !isSteep(span, span);
        if (oneTier && gentle) {
            return;
        }
        heights.readChunk(left / CHUNK, top / CHUNK, chunk);
        for (int y = 0; y <= rows; y++) {
            readCorners(left, top + y, columns, y * CORNERS);
        }
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                if (!gentle) {
                    markSlopes(x, y, cells);
                }
                if (!oneTier) {
                    markTiers(left, top, x, y, cells);
                }
            }
        }
    }

    /** Copies a row of corners. Its last corner, and all of the last row, may belong to the next chunk of heights. */
    private void readCorners(int left, int y, int columns, int offset) {
        int copied = offset > 0 && y % CHUNK == 0 ? 0 : columns;
        System.arraycopy(chunk, (y % CHUNK) * CHUNK + left % CHUNK, corners, offset, copied);
        for (int x = copied; x <= columns; x++) {
            corners[offset + x] = heights.get(left + x, y);
        }
    }

    private void markTiers(int left, int top, int tileX, int tileY, ChunkCells cells) {
        int at = tileY * CORNERS + tileX;
        int below = at + CORNERS;
        int low = Math.min(Math.min(corners[at], corners[at + 1]), Math.min(corners[below], corners[below + 1]));
        int high = Math.max(Math.max(corners[at], corners[at + 1]), Math.max(corners[below], corners[below + 1]));
        int lowTier = tierOf(low);
        boolean oneTier = low == high || lowTier == tierOf(high);
        for (int y = tileY * cellsPerTile; y < (tileY + 1) * cellsPerTile; y++) {
            for (int x = tileX * cellsPerTile; x < (tileX + 1) * cellsPerTile; x++) {
                int tier = oneTier
                        ? lowTier
                        : settings.tierOf(
                                ground.heightInTiles(left + (x + 0.5) / cellsPerTile, top + (y + 0.5) / cellsPerTile));
                cells.markCell(x, y, ChunkCells.tier(tier));
            }
        }
    }

    private void markSlopes(int tileX, int tileY, ChunkCells cells) {
        int at = tileY * CORNERS + tileX;
        double topRise = (double) corners[at + 1] - corners[at];
        double bottomRise = (double) corners[at + CORNERS + 1] - corners[at + CORNERS];
        double leftRise = (double) corners[at + CORNERS] - corners[at];
        double rightRise = (double) corners[at + CORNERS + 1] - corners[at + 1];
        // A triangle rises along its outer edge as that edge does, and across it by the mean of the two other edges.
        boolean top = isSteep(topRise, (leftRise + rightRise) / 2);
        boolean bottom = isSteep(bottomRise, (leftRise + rightRise) / 2);
        boolean left = isSteep(leftRise, (topRise + bottomRise) / 2);
        boolean right = isSteep(rightRise, (topRise + bottomRise) / 2);
        if (!(top || bottom || left || right)) {
            return;
        }
        for (int y = 0; y < cellsPerTile; y++) {
            for (int x = 0; x < cellsPerTile; x++) {
                int fromRight = cellsPerTile - 1 - x;
                int fromBottom = cellsPerTile - 1 - y;
                // A cell lies on the triangles of the edges that it is nearest to.
                int nearest = Math.min(Math.min(x, fromRight), Math.min(y, fromBottom));
                if ((top && y == nearest)
                        || (bottom && fromBottom == nearest)
                        || (left && x == nearest)
                        || (right && fromRight == nearest)) {
                    cells.markCell(tileX * cellsPerTile + x, tileY * cellsPerTile + y, ChunkCells.SOLID);
                }
            }
        }
    }

    private boolean isSteep(double riseAlong, double riseAcross) {
        return riseAlong * riseAlong + riseAcross * riseAcross > steepestRiseSquared;
    }

    private int tierOf(int steps) {
        return settings.tierOf((double) steps / Terrain.STEPS_PER_UNIT);
    }
}
