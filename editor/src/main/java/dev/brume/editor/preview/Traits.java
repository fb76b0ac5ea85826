package dev.brume.editor.preview;

import dev.brume.runtime.sight.Eye;

/**
 * Whom a scout sees for, and how. The values are those of the runtime's {@link Eye}.
 */
public record Traits(int team, int radius, int lift, boolean flying, int facing, int spread) {
    /** Checks the values, and brings the facing into 0 to 359. */
    public Traits {
        Eye.check(radius, lift, spread);
        facing = Math.floorMod(facing, 360);
    }

    /** Returns those of a scout that stands on the ground and sees all round. */
    public static Traits plain(int team, int radius) {
        return new Traits(team, radius, 0, false, 0, Eye.ALL_ROUND);
    }

    public boolean hasCone() {
        return spread < Eye.ALL_ROUND;
    }

    public Traits withTeam(int team) {
        return new Traits(team, radius, lift, flying, facing, spread);
    }

    public Traits withRadius(int radius) {
        return new Traits(team, radius, lift, flying, facing, spread);
    }

    public Traits withLift(int lift) {
        return new Traits(team, radius, lift, flying, facing, spread);
    }

    public Traits withFlying(boolean flying) {
        return new Traits(team, radius, lift, flying, facing, spread);
    }

    public Traits withFacing(int facing) {
        return new Traits(team, radius, lift, flying, facing, spread);
    }

    public Traits withSpread(int spread) {
        return new Traits(team, radius, lift, flying, facing, spread);
    }

    /** Returns these traits with the cone, if there is one, turned along a direction on the ground. */
    public Traits looking(double x, double z) {
        return hasCone() && (x != 0 || z != 0) ? withFacing((int) Math.round(Math.toDegrees(Math.atan2(z, x)))) : this;
    }
}
