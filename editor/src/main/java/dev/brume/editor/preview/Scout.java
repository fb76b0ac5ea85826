package dev.brume.editor.preview;

import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.fog.Viewer;

/** A viewer that the designer moves by hand. It stands in the middle of a cell, and never leaves the map. */
public final class Scout {
    private static final int MAX_STEPS = 64;

    private final FogOfWar fog;
    private final Viewer viewer;

    Scout(LiveLevel level, double x, double z, int radius) {
        fog = level.fog();
        viewer = fog.team(0).addViewer(cell(x, fog.width()), cell(z, fog.height()), radius);
        fog.update();
    }

    public Viewer viewer() {
        return viewer;
    }

    /** Returns its world X. */
    public double x() {
        return (viewer.x() + 0.5) * fog.cellSize();
    }

    /** Returns its world Z. */
    public double z() {
        return (viewer.y() + 0.5) * fog.cellSize();
    }

    /** Puts it at a world position, exploring nothing on the way. */
    public void jumpTo(double x, double z) {
        viewer.moveTo(cell(x, fog.width()), cell(z, fog.height()));
        fog.update();
    }

    /** Moves it in a straight line, so that a quick drag explores as much as a slow one. */
    public void walkTo(double x, double z) {
        double fromX = x();
        double fromZ = z();
        int steps = (int) Math.max(1, Math.min(MAX_STEPS, Math.hypot(x - fromX, z - fromZ) / fog.cellSize()));
        for (int step = 1; step <= steps; step++) {
            jumpTo(fromX + (x - fromX) * step / steps, fromZ + (z - fromZ) * step / steps);
        }
    }

    private int cell(double world, int cells) {
        return (int) Math.max(0, Math.min(cells - 1, world / fog.cellSize()));
    }
}
