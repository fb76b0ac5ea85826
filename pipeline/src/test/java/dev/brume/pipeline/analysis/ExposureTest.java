package dev.brume.pipeline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.analysis.LiteralAnalysis.Cell;
import dev.brume.runtime.sight.LiteralSight;
import dev.brume.runtime.sight.RandomMaps;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ExposureTest {
    @Test
    void eachCellCountsTheViewersThatSeeItByTheLiteralRule() {
        Random random = new Random(3);
        for (int radius : new int[] {0, 1, 7, 8, 9, 16, 70}) {
            int width = random.nextInt(60, 80);
            int height = random.nextInt(9, 20);
            FogLayers layers = FogLayers.of(width, height, RandomMaps.grids(random, width, height));
            BitGrid viewers = RandomMaps.specks(random, width, height, radius == 7 ? 1 : 0.2);
            List<Cell> cells = LiteralAnalysis.cellsOf(viewers);
            int[] expected = new int[cells.size()];
            for (Cell viewer : cells) {
                if (viewers.get(viewer.x(), viewer.y())) {
                    BitGrid seen = LiteralSight.seenFrom(layers, 2, viewer.x(), viewer.y(), radius);
                    cells.forEach(
                            cell -> expected[cell.y() * width + cell.x()] += seen.get(cell.x(), cell.y()) ? 1 : 0);
                }
            }
            HeatMap heat = Exposure.of(layers, RandomMaps.settings(2), viewers, radius, new Workers(3));
            assertThat(cells.stream()
                            .mapToInt(cell -> heat.get(cell.x(), cell.y()))
                            .toArray())
                    .as("radius %d", radius)
                    .isEqualTo(expected);
        }
    }

    @Test
    void workersReportProgressAndStopWhenCancelled() {
        Workers workers = new Workers(1);
        AtomicInteger ran = new AtomicInteger();
        assertThatThrownBy(() -> workers.run("Counting", 100, () -> task -> {
                    if (ran.incrementAndGet() == 25) {
                        workers.cancel();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(workers.stage()).isEqualTo("Counting");
        assertThat(workers.fraction()).isEqualTo(0.25);
    }

    @Test
    void aWorkersFailureReachesTheCaller() {
        assertThatThrownBy(() -> new Workers(2).run("Failing", 9, () -> task -> {
                    throw new IllegalStateException("broken");
                }))
                .isInstanceOf(IllegalStateException.class)
                .hasMessage("broken");
    }
}
