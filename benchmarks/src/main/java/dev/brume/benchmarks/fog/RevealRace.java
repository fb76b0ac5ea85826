package dev.brume.benchmarks.fog;

import dev.brume.benchmarks.harness.Bench;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.fog.Region;
import dev.brume.runtime.fog.Team;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;

/** Discs that add up to the map's area, explored on a blank map. Blanking it again is not timed. */
final class RevealRace {
    private static final int SIDE = 1024;

    private final int radius;
    private final int[] centres;
    private final int[] reach;
    private final FogOfWar fog = new FogOfWar(SIDE, SIDE, 1);
    private final Team team = fog.team(0);
    private final BitSet bits = new BitSet(SIDE * SIDE);
    private final Random random = new Random(1);

    private RevealRace(int radius) {
        this.radius = radius;
        centres = new int[2 * (int) (SIDE * SIDE / (Math.PI * radius * radius))];
        reach = IntStream.rangeClosed(0, radius)
                .map(dy -> (int) Math.sqrt(radius * radius + radius - dy * dy))
                .toArray();
    }

    static void report(Bench bench) {
        double[] near = new RevealRace(16).nanosPerDisc(bench);
        double[] far = new RevealRace(64).nanosPerDisc(bench);
        bench.ratio(
                "reveal", 2.5, Math.sqrt(near[0] * far[0]), Math.sqrt(near[1] * far[1]), "BitSet ranges, same cells");
        bench.note("    " + Bench.digits(near[1] / near[0]) + " at radius 16 and " + Bench.digits(far[1] / far[0])
                + " at radius 64");
    }

    private double[] nanosPerDisc(Bench bench) {
        double[] times = Laps.medians(bench.quick() ? 1000 : 3000, this::brumeLap, this::bitSetLap);
        FogSuite.requireAgreement(
                "reveal",
                IntStream.range(0, SIDE * SIDE).allMatch(i -> bits.get(i) == team.isExplored(i % SIDE, i / SIDE)));
        return new double[] {times[0] * 2 / centres.length, times[1] * 2 / centres.length};
    }

    private long brumeLap() {
        Arrays.setAll(centres, i -> random.nextInt(SIDE));
        team.resetExplored();
        fog.update();
        return Laps.time(() -> {
            for (int i = 0; i < centres.length; i += 2) {
                team.explore(Region.disc(centres[i], centres[i + 1], radius));
            }
            return team.explored().count();
        });
    }

    private long bitSetLap() {
        bits.clear();
        return Laps.time(() -> {
            for (int i = 0; i < centres.length; i += 2) {
                setDisc(centres[i], centres[i + 1]);
            }
            return bits.length();
        });
    }

    private void setDisc(int x, int y) {
        for (int row = Math.max(y - radius, 0); row <= Math.min(y + radius, SIDE - 1); row++) {
            int half = reach[Math.abs(row - y)];
            bits.set(row * SIDE + Math.max(x - half, 0), row * SIDE + Math.min(x + half + 1, SIDE));
        }
    }
}
