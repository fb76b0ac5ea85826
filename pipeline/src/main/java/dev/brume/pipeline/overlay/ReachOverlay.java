package dev.brume.pipeline.overlay;

import dev.brume.pipeline.analysis.Reach;
import dev.brume.pipeline.analysis.Words;
import dev.brume.pipeline.map.PropSet;
import java.util.List;

/** Tells apart the cells that can be reached, those that can only be seen, and the rest. */
record ReachOverlay(Reach reach, boolean hasSpawns, int radius) implements Overlay {
    private static final List<Key> LEGEND = List.of(
            new Key(List.of(0x5fd68a), "Reachable"),
            new Key(List.of(0x3f74c9), "Seen, but out of reach"),
            new Key(List.of(0x1d1426), "Never seen"),
            new Key(List.of(PROP_MARK), "A prop that is never seen"));

    @Override
    public int colorAt(int x, int y) {
        return keyAt(x, y).colors().get(0);
    }

    @Override
    public String describe(int x, int y) {
        return keyAt(x, y).label()
                + (reach.reachable().get(x, y) && !reach.seen().get(x, y) ? ", but shrouded" : "");
    }

    @Override
    public List<Key> legend() {
        return LEGEND;
    }

    @Override
    public String summary() {
        long unseen = (long) reach.seen().width() * reach.seen().height()
                - reach.seen().count();
        return (hasSpawns ? "" : "There is no spawn, so all walkable ground counts as reached. ") + "At radius "
                + radius
                + ", " + Words.count(unseen, "cell") + " and "
                + Words.count(reach.neverSeenProps().count(), "prop")
                + " are never seen.";
    }

    @Override
    public PropSet markedProps() {
        return reach.neverSeenProps();
    }

    private Key keyAt(int x, int y) {
        return LEGEND.get(reach.reachable().get(x, y) ? 0 : reach.seen().get(x, y) ? 1 : 2);
    }
}
