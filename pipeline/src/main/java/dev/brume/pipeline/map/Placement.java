package dev.brume.pipeline.map;

import dev.brume.formats.Limits;

/**
 * Where a prop stands. It is scaled, rolled about Z, pitched about X, turned about Y and then moved. Angles are in
 * degrees, counter-clockwise seen from the positive axis. Values are rounded to four decimals, as they are saved, so a
 * map bakes the same before and after saving.
 *
 * @param y the offset above the terrain when grounded, and otherwise world Y
 */
public record Placement(
        double x,
        double y,
        double z,
        boolean grounded,
        double yaw,
        double pitch,
        double roll,
        double scaleX,
        double scaleY,
        double scaleZ) {

    private static final double MAX_MAGNITUDE = 1e9;

    /** Rounds and checks every value. */
    public Placement {
        x = rounded("x", x);
        y = rounded("y", y);
        z = rounded("z", z);
        yaw = rounded("yaw", yaw);
        pitch = rounded("pitch", pitch);
        roll = rounded("roll", roll);
        scaleX = rounded("scale", scaleX);
        scaleY = rounded("scale", scaleY);
        scaleZ = rounded("scale", scaleZ);
        if (scaleX == 0 || scaleY == 0 || scaleZ == 0) {
            throw new IllegalArgumentException("scale is 0, but must be at least 0.0001 either way");
        }
    }

    /** Returns an upright placement on the ground. */
    public static Placement onGround(double x, double z, double yaw, double scale) {
        return new Placement(x, 0, z, true, yaw, 0, 0, scale, scale, scale);
    }

    /** Returns this placement over another point of the ground. */
    public Placement movedTo(double x, double z) {
        return new Placement(x, y, z, grounded, yaw, pitch, roll, scaleX, scaleY, scaleZ);
    }

    private static double rounded(String name, double value) {
        if (Math.abs(Limits.checkFinite(name, value)) > MAX_MAGNITUDE) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be within a billion of 0");
        }
        return Math.round(value * 10_000) / 10_000.0;
    }
}
