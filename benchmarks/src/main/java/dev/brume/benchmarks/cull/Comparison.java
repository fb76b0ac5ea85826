package dev.brume.benchmarks.cull;

import java.util.BitSet;
import java.util.Locale;

/** What two sides answered over a flight: how many ids both gave, and how many only one did. */
record Comparison(long both, long onlyOurs, long onlyTheirs, long offered) {
    private static final int FRAMES = 32;

    static Comparison of(Scene scene, Flight flight, Flight.Side ours, Flight.Side theirs) {
        long both = 0;
        long ourTotal = 0;
        long theirTotal = 0;
        for (int frame = 0; frame < Flight.FRAMES; frame += Flight.FRAMES / FRAMES) {
            float[] camera = flight.camera(scene.side, frame);
            BitSet ourIds = ids(ours, camera);
            BitSet theirIds = ids(theirs, camera);
            ourTotal += ourIds.cardinality();
            theirTotal += theirIds.cardinality();
            ourIds.and(theirIds);
            both += ourIds.cardinality();
        }
        return new Comparison(both, ourTotal - both, theirTotal - both, (long) FRAMES * scene.count);
    }

    /**
     * Describes the answers, having checked that ours holds all of theirs and at most a small share more.
     *
     * @throws IllegalStateException if it does not
     */
    String checked(String peer, double extraShare) {
        if (both == 0 || onlyTheirs > 0 || onlyOurs > extraShare * both) {
            throw new IllegalStateException("Brume and " + peer + " disagree: " + this);
        }
        return String.format(
                Locale.ROOT,
                "%s (it keeps %.1f%% of the props; Brume those and %.2f%% more)",
                peer,
                100.0 * both / offered,
                100.0 * onlyOurs / both);
    }

    static BitSet ids(Flight.Side side, float[] camera) {
        BitSet ids = new BitSet();
        int count = side.cull(camera);
        for (int i = 0; i < count; i++) {
            ids.set(side.id(i));
        }
        if (ids.cardinality() != count) {
            throw new IllegalStateException(side.getClass().getSimpleName() + " listed an id twice");
        }
        return ids;
    }
}
