package dev.brume.samples.maps;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Terrain;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.samples.art.Noise;
import dev.brume.samples.art.StarterModel;
import dev.brume.samples.art.Surface;
import dev.brume.samples.art.TileSheet;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * Rolling hills of any size, with three tile layers that are full, a tenth full and a hundredth full. Everything
 * follows from its position, so a smaller map is the top left corner of a larger one.
 */
public final class StressMap {
    private static final List<StarterModel> MODELS = List.of(
            StarterModel.PINE,
            StarterModel.OAK,
            StarterModel.BIRCH,
            StarterModel.BUSH,
            StarterModel.ROCK,
            StarterModel.BOULDER);
    private static final int PATCH = 8;

    private StressMap() {}

    /** Returns a map of so many tiles a side with a prop every {@code spacing} tiles, using the art in a folder. */
    public static MapSnapshot generate(int side, double spacing, Path art) {
        TileSheet sheet = TileSheet.outdoor();
        Scene scene = new Scene(side, side, side, 1, sheet, art);
        scene.setHeights(grid(
                side + 1, (x, y) -> (int) (2 * Terrain.STEPS_PER_UNIT * Noise.fractal(5, x / 40.0, y / 40.0))));
        scene.addLayer("Ground", patches(side, sheet, Surface.GRASS, 1));
        scene.addLayer("Dirt", patches(side, sheet, Surface.DIRT, 0.1));
        scene.addLayer("Ponds", patches(side, sheet, Surface.WATER, 0.01));
        int across = (int) (side / spacing);
        for (int row = 0; row < across; row++) {
            for (int column = 0; column < across; column++) {
                scene.place(
                        MODELS.get((int) (Noise.hash(6, column, row) * MODELS.size())),
                        (column + 0.1 + 0.8 * Noise.hash(7, column, row)) * spacing,
                        (row + 0.1 + 0.8 * Noise.hash(8, column, row)) * spacing,
                        360 * Noise.hash(9, column, row),
                        0.8 + 0.4 * Noise.hash(10, column, row));
            }
        }
        scene.addSpawn("Start", 0, Math.min(128, side / 2), Math.min(128, side / 2));
        return scene.build();
    }

    private static IntGrid patches(int side, TileSheet sheet, Surface surface, double share) {
        int[] variants = new int[4];
        Arrays.setAll(variants, variant -> sheet.tile(Collections.nCopies(4, surface), variant / 8.0));
        return grid(
                side,
                (x, y) -> Noise.hash((int) (100 * share), x / PATCH, y / PATCH) < share
                        ? variants[(int) (4 * Noise.hash(2, x, y))]
                        : 0);
    }

    private static IntGrid grid(int side, IntBinaryOperator valueAt) {
        IntGrid.Builder grid = IntGrid.zeros(side, side).edit();
        int[] chunk = new int[IntGrid.CHUNK_AREA];
        for (int top = 0; top < side; top += IntGrid.CHUNK) {
            for (int left = 0; left < side; left += IntGrid.CHUNK) {
                for (int i = 0; i < chunk.length; i++) {
                    chunk[i] = valueAt.applyAsInt(left + i % IntGrid.CHUNK, top + i / IntGrid.CHUNK);
                }
                grid.setChunk(left / IntGrid.CHUNK, top / IntGrid.CHUNK, chunk);
            }
        }
        return grid.build();
    }
}
