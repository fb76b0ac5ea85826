package dev.brume.benchmarks.cull;

import static dev.brume.benchmarks.cull.Contender.BRUME;
import static dev.brume.benchmarks.cull.Contender.BRUME_FOG;
import static dev.brume.benchmarks.cull.Contender.BRUME_OBB;
import static dev.brume.benchmarks.cull.Contender.GDX;
import static dev.brume.benchmarks.cull.Contender.JOML;
import static dev.brume.benchmarks.cull.Contender.JOML_TREE;
import static dev.brume.benchmarks.cull.Contender.LOOK_UP;

import dev.brume.benchmarks.harness.Bench;
import dev.brume.benchmarks.harness.Suite;
import dev.brume.formats.level.Level;
import dev.brume.formats.volume.CullTree;
import dev.brume.runtime.cull.Culler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;

/** Brume's culler against JOML, and against simpler ways of doing the same. */
public final class CullSuite implements Suite {
    private static final List<Flight> FLIGHTS = List.of(Flight.RTS, Flight.GROUND, Flight.ALL);
    private static final Size MILLION = new Size("1m", 1_000_000, 300, 60, 40);
    private static final Size HUNDRED_THOUSAND = new Size("100k", 100_000, 100, 30, 70);
    private static final List<Size> SIZES = List.of(MILLION, HUNDRED_THOUSAND, new Size("1k", 1_000, 4, 3, 20));

    /** Brume moves its planes out by what float rounding can do to them, and so keeps a few props more. */
    private static final double ROUNDING_SHARE = 0.02;

    /** A number of props, and the target for each flight. */
    private record Size(String label, int count, int rts, int ground, int all) {
        int target(Flight flight) {
            return switch (flight) {
                case CLOSE, RTS -> rts;
                case GROUND -> ground;
                case ALL -> all;
            };
        }

        String row(Flight flight) {
            return "cull-" + label + "-" + flight.label();
        }

        Scene scene() {
            return new Scene(count, PropShape.ROUND);
        }
    }

    /** Creates the suite. */
    public CullSuite() {}

    @Override
    public List<String> rows() {
        List<String> rows = new ArrayList<>();
        SIZES.forEach(size -> FLIGHTS.stream().map(size::row).forEach(rows::add));
        rows.addAll(List.of("cull-same-tree", "cull-moving", "cull-fog", "cull-build", "libgdx", "obb", "moves"));
        return rows;
    }

    @Override
    public void run(Bench bench) {
        for (Size size : SIZES) {
            for (Flight flight : FLIGHTS) {
                if (bench.wants(size.row(flight))) {
                    Race race = race(bench, size, flight, BRUME, JOML, "JOML", ROUNDING_SHARE);
                    race.report(bench, size.row(flight), size.target(flight));
                }
            }
        }
        if (bench.wants("cull-same-tree")) {
            sameTree(bench);
        }
        if (bench.wants("cull-moving")) {
            moving(bench);
        }
        if (bench.wants("cull-fog")) {
            race(bench, MILLION, Flight.ALL, BRUME_FOG, LOOK_UP, "a look-up for each prop", 0.15)
                    .report(bench, "cull-fog", 5);
            double afresh = time(bench, MILLION.count(), Flight.ALL, Contender.BRUME_NEW_FOG);
            bench.note("    with another grid each frame: " + Bench.duration(afresh));
        }
        if (bench.wants("cull-build")) {
            double sort = bench.time(CullSuite::sortLongs);
            bench.ratio("cull-build", 0.2, bench.time(CullSuite::buildTree), sort, "sorting a million longs");
        }
        bench.note("");
        withoutTargets(bench);
    }

    private record Race(double ours, double theirs, String against) {
        double ratio() {
            return theirs / ours;
        }

        void report(Bench bench, String row, double target) {
            bench.ratio(row, target, ours, theirs, against);
        }

        @Override
        public String toString() {
            return Bench.duration(ours) + " against " + Bench.duration(theirs) + ", ratio " + Bench.digits(ratio())
                    + ": " + against;
        }
    }

    private static Race race(
            Bench bench, Size size, Flight flight, Contender ours, Contender theirs, String peer, double extraShare) {
        Scene scene = size.scene();
        Level level = scene.bake();
        String against =
                Comparison.of(scene, flight, ours.on(level), theirs.on(level)).checked(peer, extraShare);
        return new Race(time(bench, size.count(), flight, ours), time(bench, size.count(), flight, theirs), against);
    }

    private static double time(Bench bench, int count, Flight flight, Contender contender) {
        return bench.time(() -> {
            Scene scene = new Scene(count, PropShape.ROUND);
            return flight.fly(scene.side, contender.on(scene.bake()));
        });
    }

    private static void sameTree(Bench bench) {
        Race rts = race(bench, MILLION, Flight.RTS, BRUME, JOML_TREE, "JOML on this tree, rts", ROUNDING_SHARE);
        Race ground =
                race(bench, MILLION, Flight.GROUND, BRUME, JOML_TREE, "JOML on this tree, ground", ROUNDING_SHARE);
        (rts.ratio() < ground.ratio() ? rts : ground).report(bench, "cull-same-tree", 2);
        bench.note("    the higher of the two: " + (rts.ratio() < ground.ratio() ? ground : rts));
    }

    private static void moving(Bench bench) {
        int count = HUNDRED_THOUSAND.count();
        Crowd crowd = new Crowd(count);
        BrumeSide brume = new BrumeSide(crowd.spawn());
        String against = Comparison.of(crowd.scene, Flight.GROUND, brume, new JomlFlat(crowd.scene.boxes, count))
                .checked("JOML", ROUNDING_SHARE);
        double ours = bench.time(() -> {
            Crowd walkers = new Crowd(count);
            return Flight.GROUND.fly(walkers.scene.side, new BrumeSide(walkers.spawn()));
        });
        int side = crowd.scene.side;
        float[] sorted = CullTree.build(crowd.scene.boxes).tree().boxes(0);
        double theirs = bench.time(() -> Flight.GROUND.fly(side, new JomlFlat(sorted, count)));
        bench.ratio("cull-moving", 2.5, ours, theirs, against);
    }

    private static void withoutTargets(Bench bench) {
        int count = HUNDRED_THOUSAND.count();
        for (Flight flight : List.of(Flight.RTS, Flight.GROUND)) {
            String label = "100k " + flight.label() + ": ";
            if (bench.wants("libgdx")) {
                bench.note(label + race(bench, HUNDRED_THOUSAND, flight, BRUME, GDX, "libGDX", ROUNDING_SHARE));
            }
            if (bench.wants("obb")) {
                bench.note(label + race(bench, HUNDRED_THOUSAND, flight, BRUME, BRUME_OBB, "OBB precision", 0.1));
            }
        }
        if (bench.wants("moves")) {
            double ours = bench.time(() -> movingFrame(count, true));
            double theirs = bench.time(() -> movingFrame(count, false));
            bench.note("100k all moving, and a cull: " + new Race(ours, theirs, "JOML on the game's own arrays"));
        }
    }

    private static LongSupplier movingFrame(int count, boolean brume) {
        Crowd crowd = new Crowd(count);
        Culler culler = crowd.spawn();
        Flight.Side side = brume ? new BrumeSide(culler) : new JomlFlat(crowd.scene.boxes, count);
        LongSupplier cull = Flight.GROUND.fly(crowd.scene.side, side);
        return () -> {
            crowd.step();
            if (brume) {
                crowd.tell(culler);
            }
            return cull.getAsLong();
        };
    }

    private static LongSupplier buildTree() {
        float[] boxes = MILLION.scene().boxes;
        return () -> CullTree.build(boxes).order()[0];
    }

    private static LongSupplier sortLongs() {
        long[] random = new Random(1).longs(MILLION.count()).toArray();
        long[] work = new long[random.length];
        return () -> {
            System.arraycopy(random, 0, work, 0, work.length);
            Arrays.sort(work);
            return work[0];
        };
    }
}
