package dev.brume.benchmarks.fog;

import dev.brume.benchmarks.harness.Bench;
import dev.brume.benchmarks.harness.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Brume's fog against SquidLib, and against the usual ways of doing the same. */
public final class FogSuite implements Suite {
    /** Creates the suite. */
    public FogSuite() {}

    @Override
    public List<String> rows() {
        return List.of(
                "sight",
                "sight-far",
                "tick",
                "tick-few",
                "tick-open",
                "tick-idle",
                "tick-area",
                "reveal",
                "mask",
                "files");
    }

    @Override
    public void run(Bench bench) throws IOException {
        List<Path> files = bench.mapFiles();
        List<WallMap> maps = (files.isEmpty()
                        ? WallMap.generated().stream()
                        : files.stream().map(WallMap::read))
                .sorted(Comparator.comparingInt(WallMap::cells))
                .toList();
        WallMap largest = maps.get(maps.size() - 1);
        if (bench.wants("sight")) {
            SightRace.report(bench, "sight", 10, maps, 16);
        }
        if (bench.wants("sight-far")) {
            SightRace.report(bench, "sight-far", 8, maps, 64);
        }
        TickRaces.report(bench, largest);
        if (bench.wants("reveal")) {
            RevealRace.report(bench);
        }
        if (bench.wants("mask")) {
            MaskRace.report(bench, largest);
        }
        if (bench.wants("files")) {
            FileSizes.report(bench, maps);
        }
    }

    static void requireAgreement(String row, boolean agrees) {
        if (!agrees) {
            throw new IllegalStateException(row + ": the two sides give different answers");
        }
    }
}
