package dev.brume.pipeline.picture;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.analysis.Analysis;
import dev.brume.pipeline.overlay.Colors;
import dev.brume.pipeline.overlay.Overlay;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** A colour, as {@code 0xAARRGGBB}, laid over each fog cell of a picture. */
@FunctionalInterface
public interface Wash {
    /** Returns the colour over a cell on the map. */
    int colorAt(int x, int y);

    /** Tints the set cells of a fog layer, in the editor's colour for it. */
    static Wash ofLayer(Analysis analysis, String name) {
        BitGrid cells = analysis.layer(name);
        int color = 0xb000_0000 | Colors.ofLayer(name);
        return (x, y) -> cells.get(x, y) ? color : 0;
    }

    /** Nearly hides the ground under an analysis. */
    static Wash of(Overlay overlay) {
        return (x, y) -> 0xd000_0000 | overlay.colorAt(x, y);
    }

    /** Shows ground above tier 0 in ever stronger orange, and ground below it in blue. */
    static Wash ofTiers(Analysis analysis) {
        List<BitGrid> bits = FogLayers.TIER_BITS.stream().map(analysis::layer).toList();
        IntBinaryOperator tierAt = (x, y) -> (bits.get(3).get(x, y) ? -8 : 0)
                + (bits.get(2).get(x, y) ? 4 : 0)
                + (bits.get(1).get(x, y) ? 2 : 0)
                + (bits.get(0).get(x, y) ? 1 : 0);
        return (x, y) -> {
            int tier = tierAt.applyAsInt(x, y);
            return (255 * Math.abs(tier) / (Math.abs(tier) + 2)) << 24 | (tier > 0 ? 0xe07a1f : 0x3a4fb8);
        };
    }

    /** Stands in for tiles: walls are dark, other solid ground is blue, cover is green and the rest is pale. */
    static Wash plain(Analysis analysis) {
        BitGrid opaque = analysis.layer(FogLayers.OPAQUE);
        BitGrid solid = analysis.layer(FogLayers.SOLID);
        BitGrid cover = analysis.layer(FogLayers.COVER);
        return (x, y) -> opaque.get(x, y)
                ? 0xff2b2f38
                : solid.get(x, y) ? 0xff7fa8d6 : cover.get(x, y) ? 0xff8fbf7a : 0xffe4e0d4;
    }
}
