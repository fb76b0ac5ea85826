package dev.brume.editor.tool;

import dev.brume.pipeline.map.MapSnapshot;
import java.util.stream.IntStream;

/** Shows the lines that edits are mirrored in, or a cross at the point that they are turned about. */
public final class SymmetryGuide {
    private static final int PIECES = 64;
    private static final double CROSS_ARM_IN_TILES = 1.5;

    private SymmetryGuide() {}

    public static void draw(Sketch sketch, Symmetry symmetry, MapSnapshot map) {
        if (symmetry == Symmetry.NONE || !symmetry.fits(map.layout())) {
            return;
        }
        double tileSize = map.settings().tileSize();
        double x = map.layout().width() * tileSize / 2;
        double z = map.layout().height() * tileSize / 2;
        boolean turns = symmetry == Symmetry.HALF_TURN || symmetry == Symmetry.QUARTER_TURNS;
        double arm = CROSS_ARM_IN_TILES * tileSize;
        if (symmetry != Symmetry.TOP_BOTTOM) {
            line(sketch, x, z, 0, turns ? arm : z);
        }
        if (symmetry != Symmetry.LEFT_RIGHT) {
            line(sketch, x, z, turns ? arm : x, 0);
        }
    }

    private static void line(Sketch sketch, double x, double z, double reachX, double reachZ) {
        sketch.path(
                IntStream.rangeClosed(0, PIECES)
                        .mapToDouble(piece -> 2.0 * piece / PIECES - 1)
                        .mapToObj(along -> sketch.onGround(x + along * reachX, z + along * reachZ))
                        .toList(),
                Sketch.Form.LINE,
                Sketch.Ink.GUIDE);
    }
}
