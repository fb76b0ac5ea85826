package dev.brume.pipeline.overlay;

import dev.brume.pipeline.analysis.Analysis;
import dev.brume.pipeline.analysis.Workers;
import dev.brume.pipeline.map.PropSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The result of an analysis as a colour for each fog cell. Immutable. */
public interface Overlay {
    /** The sRGB colour of the dots on {@link #markedProps}. */
    int PROP_MARK = 0xff3b47;

    /** What can be shown. */
    enum Kind {
        EXPOSURE,
        REACH,
        COST;

        /** Returns its name on the command line. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Runs the analysis that it shows. */
        public Overlay of(Analysis analysis, Workers workers) {
            return switch (this) {
                case EXPOSURE -> HeatOverlay.ofExposure(analysis.exposure(workers), analysis.radius());
                case REACH -> new ReachOverlay(analysis.reach(workers), analysis.hasSpawns(), analysis.radius());
                case COST ->
                    HeatOverlay.ofCost(
                            analysis.cost(workers),
                            analysis.map().style().camera().triangleBudget());
            };
        }
    }

    /** One entry of a legend: an sRGB colour, or the stops of a gradient, and its meaning. */
    record Key(List<Integer> colors, String label) {}

    /** Returns the sRGB colour, as {@code 0xRRGGBB}, of a cell on the map. */
    int colorAt(int x, int y);

    /** Returns the value of a cell on the map, in words. */
    String describe(int x, int y);

    /** Returns what the colours mean. */
    List<Key> legend();

    /** Returns one sentence on the whole map. */
    String summary();

    /** Returns the props to mark with a dot, if it marks any. */
    default @Nullable PropSet markedProps() {
        return null;
    }
}
