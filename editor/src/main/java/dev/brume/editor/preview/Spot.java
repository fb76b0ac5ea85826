package dev.brume.editor.preview;

import dev.brume.runtime.fog.FogOfWar;

/** A fog cell. */
public record Spot(int x, int y) {
    /** Returns the cell of the map that is nearest to a world position. */
    public static Spot nearest(FogOfWar fog, double x, double z) {
        return new Spot((int) Math.max(0, Math.min(fog.width() - 1, x / fog.cellSize())), (int)
                Math.max(0, Math.min(fog.height() - 1, z / fog.cellSize())));
    }

    /** Returns how many steps, straight or diagonal, lead to another cell. */
    int stepsTo(Spot other) {
        return Math.max(Math.abs(other.x - x), Math.abs(other.y - y));
    }

    /** Returns the cell that is a share of the way to another. */
    Spot towards(Spot other, double share) {
        return new Spot(x + (int) Math.round((other.x - x) * share), y + (int) Math.round((other.y - y) * share));
    }

    double distanceTo(Spot other) {
        return Math.hypot(other.x - x, other.y - y);
    }
}
