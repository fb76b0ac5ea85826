package dev.brume.pipeline.overlay;

import dev.brume.formats.grid.FogLayers;
import java.util.List;

/** The colours of fog layers, and mixtures of colours, all sRGB as {@code 0xRRGGBB}. */
public final class Colors {
    private static final List<Integer> AREAS = List.of(0xff8fd0, 0x5fe0d0, 0xffa552, 0xb4e04f, 0x9fa8ff, 0xf2e2b0);

    private Colors() {}

    /** Returns the colour in which a fog layer is shown. */
    public static int ofLayer(String layer) {
        return switch (layer) {
            case FogLayers.OPAQUE -> 0xff5252;
            case FogLayers.SOLID -> 0x4d8dff;
            case FogLayers.COVER -> 0x35e07a;
            case FogLayers.REVEALED -> 0xffe14d;
            case FogLayers.SHROUDED -> 0xb06bff;
            default -> AREAS.get(Math.floorMod(layer.hashCode(), AREAS.size()));
        };
    }

    /** Returns the colour that lies a share of the way from one to another. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 255;
            mixed |= (int) Math.round(start + ((to >> shift & 255) - start) * share) << shift;
        }
        return mixed;
    }
}
