package dev.brume.benchmarks.bake;

import dev.brume.benchmarks.bake.TmxMaps.Encoding;
import dev.brume.benchmarks.harness.Bench;
import dev.brume.benchmarks.harness.Suite;
import dev.brume.formats.FormatException;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.LevelFiles;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.tiled.TiledMap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Imports and bakes with {@code ./brume}, against Tiled converting the same maps to JSON. */
public final class BakeSuite implements Suite {
    private static final int BATCH = 200;
    private static final List<String> MODELS = List.of("oak", "pine", "rock", "crate");

    /** Creates the suite. */
    public BakeSuite() {}

    @Override
    public List<String> rows() {
        return List.of("bake-batch", "bake-1k", "bake-4k", "bake-again", "bake-growth");
    }

    @Override
    public void run(Bench bench) throws Exception {
        if (bench.wants("bake-batch", "bake-1k", "bake-4k") && !Commands.hasTiled()) {
            throw new FormatException("tiled", "is not on the PATH; on Debian, run: apt-get install tiled");
        }
        Path scratch = Files.createTempDirectory("brume-bake");
        try {
            new Races(bench, scratch).run();
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private interface Timed {
        long nanos() throws Exception;
    }

    /** One run of the rows, in a folder of its own. */
    private static final class Races {
        private final Bench bench;
        private final Path scratch;
        private final Commands commands;
        private final int rounds;
        private int outputs;

        Races(Bench bench, Path scratch) {
            this.bench = bench;
            this.scratch = scratch;
            commands = new Commands(scratch);
            rounds = bench.quick() ? 5 : 9;
        }

        void run() throws Exception {
            commands.prepare();
            if (bench.wants("bake-batch", "bake-again")) {
                batch();
            }
            TmxMaps large = new TmxMaps(scratch.resolve("large"));
            if (bench.wants("bake-1k")) {
                single("bake-1k", 1.5, large.write("1k", 1024, Encoding.CSV), rounds);
            }
            if (bench.wants("bake-4k")) {
                single("bake-4k", 15, large.write("4k", 4096, Encoding.ZLIB), bench.quick() ? 1 : 3);
            }
            if (bench.wants("bake-growth")) {
                double small = withProps(large.write("small", 1024, Encoding.ZLIB), 100_000, 3);
                double big = withProps(large.write("big", 3238, Encoding.ZLIB), 1_000_000, bench.quick() ? 1 : 3);
                bench.ratio("bake-growth", 0.8, big, 10 * small, "ten times our bake of a tenth");
            }
        }

        private void batch() throws Exception {
            Path folder = scratch.resolve("batch");
            TmxMaps writer = new TmxMaps(folder);
            List<Path> maps = new ArrayList<>();
            for (int i = 0; i < BATCH; i++) {
                maps.add(writer.write("map-" + i, 64, Encoding.CSV));
            }
            double first = median(rounds, () -> commands.bake(folder, newOutput()));
            if (bench.wants("bake-batch")) {
                double theirs = median(bench.quick() ? 1 : 3, () -> {
                    long total = 0;
                    for (Path map : maps) {
                        total += commands.export(map, exported(map));
                    }
                    return total;
                });
                maps.forEach(this::checkSameTiles);
                bench.ratio("bake-batch", 3, first, theirs, "Tiled, once a map");
            }
            if (bench.wants("bake-again")) {
                double again = median(rounds, () -> commands.bake(folder, output()));
                bench.ratio("bake-again", 3, again, first, "our first run");
            }
        }

        private void single(String row, double target, Path map, int theirRounds) throws Exception {
            double ours = median(rounds, () -> commands.bake(map, newOutput()));
            double theirs = median(theirRounds, () -> commands.export(map, exported(map)));
            checkSameTiles(map);
            bench.ratio(row, target, ours, theirs, "Tiled");
        }

        /** Times the bake of a Brume map that has the tiles of a TMX map, and sample models strewn over them. */
        private double withProps(Path tmx, int count, int times) throws Exception {
            MapSnapshot map = MapFormats.read(tmx);
            Path art = Path.of(System.getProperty("brume.root", "."), "samples", "art")
                    .toAbsolutePath();
            List<MapModel> models = MODELS.stream()
                    .map(name -> new MapModel(name, name, art.resolve(name + ".glb"), ModelSettings.DEFAULTS))
                    .toList();
            SplittableRandom random = new SplittableRandom(2);
            PropSet.Builder props = map.props().edit();
            int side = map.layout().width();
            for (int i = 0; i < count; i++) {
                Placement at =
                        Placement.onGround(random.nextDouble(side), random.nextDouble(side), random.nextDouble(360), 1);
                props.add(new Prop(random.nextLong(), MODELS.get(i % MODELS.size()), at, Prop.Details.NONE));
            }
            Path file = tmx.resolveSibling(MapFormats.nameOf(tmx) + MapFile.SUFFIX);
            MapFile.write(map.withModels(models).withProps(props.build()), file);
            double nanos = median(times, () -> commands.bake(file, newOutput()));
            if (level(file).manifest().propCount() != count) {
                throw new IllegalStateException("the bake of " + file + " lost props");
            }
            return nanos;
        }

        /** Checks that the level has the very tiles that Tiled wrote. */
        private void checkSameTiles(Path map) {
            Level level = level(map);
            if (!level.terrain().equals(TiledMap.read(exported(map)).map().terrain())) {
                throw new IllegalStateException("Brume and Tiled disagree about the tiles of " + map);
            }
        }

        private Level level(Path map) {
            return Level.load(output().resolve(MapFormats.nameOf(map) + LevelFiles.SUFFIX));
        }

        private Path exported(Path map) {
            return scratch.resolve(MapFormats.nameOf(map) + ".json");
        }

        private Path newOutput() {
            outputs++;
            return output();
        }

        private Path output() {
            return scratch.resolve("out-" + outputs);
        }

        private static double median(int times, Timed work) throws Exception {
            long[] nanos = new long[times];
            for (int i = 0; i < times; i++) {
                nanos[i] = work.nanos();
            }
            Arrays.sort(nanos);
            return (double) nanos[times / 2];
        }
    }
}
