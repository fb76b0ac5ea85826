package dev.brume.benchmarks.fog;

import dev.brume.benchmarks.harness.Bench;
import dev.brume.benchmarks.harness.Suite;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.pipeline.analysis.Exposure;
import dev.brume.pipeline.analysis.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The exposure map of one large map, against SquidLib's field of view from the same cells. Both use one thread. */
public final class AnalysisSuite implements Suite {
    private static final int RADIUS = 16;

    @Override
    public List<String> rows() {
        return List.of("exposure");
    }

    @Override
    public void run(Bench bench) throws IOException {
        WallMap map = mapOf(bench.mapFiles());
        int[] open = IntStream.range(0, map.cells())
                .filter(cell -> !map.walls().get(cell))
                .toArray();
        MutableBitGrid viewers = new MutableBitGrid(map.width(), map.height());
        IntStream.of(open).forEach(cell -> viewers.set(cell % map.width(), cell / map.width(), true));
        FogLayers layers = map.layers(0, 0);
        SquidWindow squid = new SquidWindow(map, RADIUS);
        double[] times = Laps.medians(
                bench.quick() ? 1 : 3,
                () -> brumeLap(layers, viewers, new Workers(1)),
                () -> brumeLap(layers, viewers, new Workers()),
                () -> squidLap(squid, open, map.width()));
        double theirs = times[2];
        bench.ratio("exposure", 10, times[0], theirs, "SquidLib, radius " + RADIUS + ", one thread each");
        bench.note("    " + map.name() + ", " + open.length + " viewers. On all cores Brume takes "
                + Bench.duration(times[1]) + ", a ratio of " + Bench.digits(theirs / times[1]));
    }

    /** Returns TheFrozenSea if it is there, or else the largest map. */
    private static WallMap mapOf(List<Path> files) {
        List<WallMap> maps = files.isEmpty()
                ? WallMap.generated()
                : files.stream().map(WallMap::read).toList();
        return maps.stream()
                .max(Comparator.comparing((WallMap map) -> map.name().equals("TheFrozenSea.map"))
                        .thenComparingInt(WallMap::cells))
                .orElseThrow();
    }

    private static long brumeLap(FogLayers layers, MutableBitGrid viewers, Workers workers) {
        return Laps.time(() ->
                Exposure.of(layers, WallMap.SETTINGS, viewers, RADIUS, workers).get(0, 0));
    }

    /** Times only the casts: SquidLib is let off adding them up. */
    private static long squidLap(SquidWindow squid, int[] cells, int width) {
        return IntStream.of(cells)
                .mapToLong(cell -> squid.timeCast(cell % width, cell / width))
                .sum();
    }
}
