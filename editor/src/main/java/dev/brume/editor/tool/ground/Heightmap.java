package dev.brume.editor.tool.ground;

import static dev.brume.formats.grid.IntGrid.CHUNK;

import dev.brume.editor.map.GreyImage;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Terrain;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.Arrays;

/**
 * Heights from an image, which is stretched so that its corner pixels lie on the map's corners.
 *
 * @param black the world height of a black pixel
 * @param white the world height of a white pixel
 */
public record Heightmap(GreyImage image, double black, double white) {
    /** No tool takes the ground further from 0 than this many world units. */
    public static final int FURTHEST_HEIGHT = 100_000;

    /** Checks both heights. */
    public Heightmap {
        for (double height : new double[] {black, white}) {
            if (!(Math.abs(height) <= FURTHEST_HEIGHT)) {
                throw new IllegalArgumentException(
                        "a height is " + height + ", but must be within " + FURTHEST_HEIGHT + " of 0");
            }
        }
    }

    /**
     * Returns a map with these heights in place of its own, or the very same one if it has them.
     *
     * @throws IllegalArgumentException if the map is staggered or hexagonal
     */
    public MapSnapshot applyTo(MapSnapshot map) {
        if (!map.layout().isSquareGrid()) {
            throw new IllegalArgumentException(GroundGesture.FLAT_MAP_HINT);
        }
        int wide = map.layout().width() + 1;
        int high = map.layout().height() + 1;
        IntGrid.Builder builder = IntGrid.zeros(wide, high).edit();
        int[][] chunks = new int[IntGrid.chunksAcross(wide)][IntGrid.CHUNK_AREA];
        for (int y = 0; y < high; y++) {
            double[] row = rowAt((double) y * (image.height() - 1) / (high - 1));
            for (int x = 0; x < wide; x++) {
                double column = (double) x * (image.width() - 1) / (wide - 1);
                double grey = mix(row[(int) column], row[(int) Math.ceil(column)], column - Math.floor(column));
                chunks[x / CHUNK][y % CHUNK * CHUNK + x % CHUNK] =
                        (int) Math.round(mix(black, white, grey) * Terrain.STEPS_PER_UNIT);
            }
            if (y % CHUNK == CHUNK - 1 || y == high - 1) {
                for (int chunkX = 0; chunkX < chunks.length; chunkX++) {
                    builder.setChunk(chunkX, y / CHUNK, chunks[chunkX]);
                }
            }
        }
        IntGrid heights = builder.build();
        return heights.equals(map.terrain().heights())
                ? map
                : map.withTerrain(map.terrain().withHeights(heights));
    }

    private double[] rowAt(double y) {
        double[] row = image.row((int) y).grey();
        double share = y - Math.floor(y);
        if (share > 0) {
            double[] below = image.row((int) y + 1).grey();
            Arrays.setAll(row, x -> mix(row[x], below[x], share));
        }
        return row;
    }

    private static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
