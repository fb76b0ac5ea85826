package dev.brume.benchmarks.fog;

import dev.brume.benchmarks.harness.Bench;
import java.io.Serializable;
import java.time.Duration;
import java.util.Locale;

/** The rows that time a tick of 10,000 viewers. */
final class TickRaces {
    private static final int MANY = March.VIEWERS / 10;
    private static final int FEW = March.VIEWERS / 100;

    /** On two cores, the compiler takes some three seconds of ticks to finish with the code. */
    private static final int WARM_UP_ROUNDS = 14;

    private static final Recipe BRUME = (map, march) -> new BrumeTeam(map, march, 0);

    private interface Recipe extends Serializable {
        March.Side create(WallMap map, March march);
    }

    private TickRaces() {}

    static void report(Bench bench, WallMap map) {
        double tick = bench.wants("tick", "tick-idle", "tick-area") ? time(bench, map, MANY, BRUME) : 0;
        if (bench.wants("tick")) {
            bench.ratio("tick", 12, tick, squid(bench, map, MANY), "SquidLib and a count per cell, on " + map.name());
            bench.note(String.format(
                    Locale.ROOT,
                    "    after 20 ticks the two rules differ on %.2f%% of the map's cells",
                    100.0 * differences(map, SquidTeam::new) / map.cells()));
        }
        if (bench.wants("tick-few")) {
            bench.ratio("tick-few", 8, time(bench, map, FEW, BRUME), squid(bench, map, FEW), "the same, 1% moving");
        }
        if (bench.wants("tick-open")) {
            WallMap open = map.withoutWalls();
            FogSuite.requireAgreement("tick-open", differences(open, StripTeam::new) == 0);
            bench.ratio(
                    "tick-open",
                    1.5,
                    time(bench, open, MANY, BRUME),
                    time(bench, open, MANY, StripTeam::new),
                    "counts on edge strips, same cells");
        }
        if (bench.wants("tick-idle")) {
            bench.ratio("tick-idle", 100, time(bench, map, 0, BRUME), tick, "our tick");
        }
        if (bench.wants("tick-area")) {
            bench.ratio(
                    "tick-area",
                    0.67,
                    time(bench, map, MANY, (inner, march) -> new BrumeTeam(inner, march, 8192)),
                    tick,
                    "our tick");
        }
    }

    private static double squid(Bench bench, WallMap map, int movers) {
        return time(bench, map, movers, SquidTeam::new)
                - time(bench, map, movers, (same, march) -> SquidTeam.copyingOnly(same));
    }

    private static double time(Bench bench, WallMap map, int movers, Recipe recipe) {
        return bench.time(
                () -> {
                    March march = new March(map, movers);
                    March.Side side = recipe.create(map, march);
                    return () -> march.tick(side);
                },
                Duration.ofMillis(bench.quick() ? 350 : 700),
                WARM_UP_ROUNDS);
    }

    private static int differences(WallMap map, Recipe peer) {
        March.Side ours = afterTwentyTicks(map, BRUME);
        March.Side theirs = afterTwentyTicks(map, peer);
        int count = 0;
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                boolean same = ours.isVisible(x, y) == theirs.isVisible(x, y)
                        && ours.isExplored(x, y) == theirs.isExplored(x, y);
                count += same ? 0 : 1;
            }
        }
        return count;
    }

    private static March.Side afterTwentyTicks(WallMap map, Recipe recipe) {
        March march = new March(map, MANY);
        March.Side side = recipe.create(map, march);
        for (int tick = 0; tick < 20; tick++) {
            march.tick(side);
        }
        return side;
    }
}
