package dev.brume.pipeline.analysis;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.LevelSettings;
import dev.brume.runtime.sight.Eye;

/** Counts, for each cell, the cells from which it is seen. */
public final class Exposure {
    private Exposure() {}

    /** Returns how many plain viewers see each cell, when one stands on every cell of {@code viewers}. */
    public static HeatMap of(FogLayers layers, LevelSettings settings, BitGrid viewers, int radius, Workers workers) {
        Limits.checkRange("radius", radius, 0, Eye.MAX_RADIUS);
        HeatMap heat = new HeatMap(layers.width(), layers.height(), 1);
        SightSweep.run(
                "Measuring exposure", layers, settings, viewers, radius, workers, (blockX, blockY, counts, at) -> {
                    for (int y = 0; y < Math.min(8, layers.height() - blockY * 8); y++) {
                        int[] row = heat.writableRow(blockY * 8 + y);
                        for (int x = 0; x < SightSweep.COLUMNS; x++) {
                            row[blockX * 8 + x] += (int) (counts[at + x] >>> (8 * y)) & 0xFF;
                        }
                    }
                });
        return heat;
    }
}
