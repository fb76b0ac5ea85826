package dev.brume.pipeline.overlay;

import dev.brume.pipeline.analysis.HeatMap;
import dev.brume.pipeline.analysis.Words;
import dev.brume.runtime.block.Disc;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A heat map whose scale seldom moves, so that its colours mean the same before and after an edit. */
record HeatOverlay(
        HeatMap heat, int full, List<Integer> stops, IntFunction<String> words, List<Key> legend, String summary)
        implements Overlay {
    /** Both gradients grow lighter all the way, so they read without telling red from green. */
    private static final List<Integer> EXPOSED = List.of(0x120a2e, 0x55208c, 0xb8387c, 0xf58040, 0xfcf0a0);

    private static final List<Integer> COSTLY = List.of(0x14245c, 0x1f68a8, 0x24a89c, 0x88d45c, 0xf5ec5c);
    private static final int OVER = 0xe81c30;

    static Overlay ofExposure(HeatMap heat, int radius) {
        int disc = IntStream.rangeClosed(-radius, radius)
                .map(dy -> 2 * Disc.reach(radius, dy) + 1)
                .sum();
        return new HeatOverlay(
                heat,
                disc,
                EXPOSED,
                count -> "Seen from " + Words.count(count, "cell") + ", " + percent(count, disc) + " of range",
                List.of(new Key(EXPOSED, "Seen from 0 to " + Words.count(disc, "cell"))),
                "At radius " + radius + ", the most exposed cell is seen from " + Words.count(heat.max(), "cell")
                        + ".");
    }

    static Overlay ofCost(HeatMap heat, int budget) {
        IntFunction<String> words =
                count -> Words.count(count, "triangle") + ", " + percent(count, budget) + " of the budget";
        int peak = heat.max();
        int full = budget;
        // A map that is far under its budget would be one colour.
        while (peak > 0 && full / 2 >= peak) {
            full /= 2;
        }
        return new HeatOverlay(
                heat,
                full,
                COSTLY,
                words,
                List.of(
                        new Key(COSTLY, "0 to " + Words.count(full, "triangle")),
                        new Key(List.of(OVER), "Over the budget")),
                "The peak is " + words.apply(peak) + ".");
    }

    @Override
    public int colorAt(int x, int y) {
        int value = heat.get(x, y);
        if (value > full) {
            return OVER;
        }
        double along = (double) value / full * (stops.size() - 1);
        int stop = Math.min((int) along, stops.size() - 2);
        return Colors.mix(stops.get(stop), stops.get(stop + 1), along - stop);
    }

    @Override
    public String describe(int x, int y) {
        return words.apply(heat.get(x, y));
    }

    private static String percent(int part, int whole) {
        return Words.number(Math.round(100.0 * part / whole)) + "%";
    }
}
