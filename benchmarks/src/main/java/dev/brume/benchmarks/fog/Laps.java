package dev.brume.benchmarks.fog;

import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * Times work that has untimed steps within it, such as a copy that a peer is let off, which JMH cannot do finely enough.
 * The sides take turns in this JVM, so that they share any noise.
 */
final class Laps {
    /** What the laps computed, kept so that the compiler cannot drop the work. */
    static volatile long results;

    private Laps() {}

    /** Returns the median nanoseconds of each side, which runs one lap and returns how long it took. */
    static double[] medians(int laps, LongSupplier... sides) {
        long[][] times = new long[sides.length][laps];
        for (int lap = -laps; lap < laps; lap++) {
            for (int side = 0; side < sides.length; side++) {
                times[side][Math.max(lap, 0)] = sides[side].getAsLong();
            }
        }
        return Arrays.stream(times)
                .mapToDouble(side -> (double) Arrays.stream(side).sorted().toArray()[laps / 2])
                .toArray();
    }

    /** Runs some work, and returns the nanoseconds that it took. */
    static long time(LongSupplier work) {
        long start = System.nanoTime();
        long result = work.getAsLong();
        long nanos = System.nanoTime() - start;
        results = result;
        return nanos;
    }

    static double geometricMean(double[] values) {
        return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
    }
}
