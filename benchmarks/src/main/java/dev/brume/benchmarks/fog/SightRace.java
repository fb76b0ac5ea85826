package dev.brume.benchmarks.fog;

import dev.brume.benchmarks.harness.Bench;
import dev.brume.runtime.sight.SightCaster;
import dev.brume.runtime.sight.Viewpoint;
import dev.brume.runtime.sight.VisibleCells;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** One viewer at a time, from many open cells of a map: too many for a branch predictor to learn. */
final class SightRace {
    private final WallMap map;
    private final Viewpoint[] eyes;
    private final SightCaster caster;
    private final VisibleCells seen = new VisibleCells();
    private final SquidWindow squid;

    private SightRace(WallMap map, int radius) {
        this.map = map;
        eyes = Arrays.stream(map.randomOpenCells(65_536 / radius))
                .mapToObj(cell -> new Viewpoint(cell % map.width(), cell / map.width(), radius))
                .toArray(Viewpoint[]::new);
        caster = new SightCaster(map.layers(0, 0), WallMap.SETTINGS);
        squid = new SquidWindow(map, radius);
    }

    static void report(Bench bench, String row, double target, List<WallMap> maps, int radius) {
        double[] ours = new double[maps.size()];
        double[] theirs = new double[maps.size()];
        long[] cells = new long[3];
        // Every map takes branches of its own, so the compiler must meet them all before any is timed.
        for (WallMap map : maps) {
            SightRace warmUp = new SightRace(map, radius);
            warmUp.compare(cells);
            Laps.medians(20, warmUp::brumeLap);
            warmUp.squidLap();
        }
        for (int i = 0; i < maps.size(); i++) {
            SightRace race = new SightRace(maps.get(i), radius);
            double[] times = Laps.medians(bench.quick() ? 5 : 15, race::brumeLap, race::squidLap);
            ours[i] = times[0] / race.eyes.length;
            theirs[i] = times[1] / race.eyes.length;
        }
        bench.ratio(row, target, Laps.geometricMean(ours), Laps.geometricMean(theirs), "SquidLib, radius " + radius);
        double[] ratios = new double[maps.size()];
        Arrays.setAll(ratios, i -> theirs[i] / ours[i]);
        Arrays.sort(ratios);
        double all = (double) cells[0] + cells[1] + cells[2];
        bench.note(String.format(
                Locale.ROOT,
                "    %.1f to %.1f by map. SquidLib's rule is not symmetric: of the cells that either sees, %.1f%% are its"
                        + " alone and %.1f%% Brume's alone",
                ratios[0],
                ratios[ratios.length - 1],
                100 * cells[2] / all,
                100 * cells[1] / all));
    }

    private long brumeLap() {
        return Laps.time(() -> {
            long sum = 0;
            for (Viewpoint eye : eyes) {
                sum += caster.cast(eye, seen).block(eye.x() >> 3, eye.y() >> 3);
            }
            return sum;
        });
    }

    private long squidLap() {
        long nanos = 0;
        for (Viewpoint eye : eyes) {
            nanos += squid.timeCast(eye.x(), eye.y());
        }
        return nanos;
    }

    /** Adds up the cells that both see, that only Brume sees, and that only SquidLib does. */
    private void compare(long[] cells) {
        for (Viewpoint eye : Arrays.copyOf(eyes, 200)) {
            caster.cast(eye, seen);
            squid.moveTo(eye.x(), eye.y());
            squid.cast();
            for (int y = Math.max(eye.y() - squid.radius, 0);
                    y <= Math.min(eye.y() + squid.radius, map.height() - 1);
                    y++) {
                for (int x = Math.max(eye.x() - squid.radius, 0);
                        x <= Math.min(eye.x() + squid.radius, map.width() - 1);
                        x++) {
                    boolean lit = squid.light[y - eye.y() + squid.radius][x - eye.x() + squid.radius] > 0;
                    if (lit || seen.contains(x, y)) {
                        cells[!lit ? 1 : seen.contains(x, y) ? 0 : 2]++;
                    }
                }
            }
        }
    }
}
