package dev.brume.pipeline.bake;

import dev.brume.pipeline.map.Placement;
import dev.brume.runtime.terrain.Ground;

/** Turns placements into transforms, with the same result on every machine. */
public final class Transforms {
    private Transforms() {}

    /**
     * Returns the three rows of the 3x4 matrix from model space to the world, translation last.
     *
     * @param modelScale the scale in the model's settings, which multiplies the placement's own
     * @param ground what a grounded placement stands on
     */
    public static float[] of(Placement placement, double modelScale, Ground ground) {
        double sinYaw = sine(placement.yaw());
        double cosYaw = sine(placement.yaw() + 90);
        double sinPitch = sine(placement.pitch());
        double cosPitch = sine(placement.pitch() + 90);
        double sinRoll = sine(placement.roll());
        double cosRoll = sine(placement.roll() + 90);
        double scaleX = placement.scaleX() * modelScale;
        double scaleY = placement.scaleY() * modelScale;
        double scaleZ = placement.scaleZ() * modelScale;
        double groundY = placement.grounded() ? ground.heightAt(placement.x(), placement.z()) : 0;
        return new float[] {
            entry((cosYaw * cosRoll + sinYaw * sinPitch * sinRoll) * scaleX),
            entry((sinYaw * sinPitch * cosRoll - cosYaw * sinRoll) * scaleY),
            entry(sinYaw * cosPitch * scaleZ),
            entry(placement.x()),
            entry(cosPitch * sinRoll * scaleX),
            entry(cosPitch * cosRoll * scaleY),
            entry(-sinPitch * scaleZ),
            entry(placement.y() + groundY),
            entry((cosYaw * sinPitch * sinRoll - sinYaw * cosRoll) * scaleX),
            entry((sinYaw * sinRoll + cosYaw * sinPitch * cosRoll) * scaleY),
            entry(cosYaw * cosPitch * scaleZ),
            entry(placement.z())
        };
    }

    /** Quarter turns are exact, so that a turned wall stays on the grid. */
    private static double sine(double degrees) {
        double quarters = degrees / 90;
        if (quarters != Math.rint(quarters)) {
            return StrictMath.sin(StrictMath.toRadians(degrees));
        }
        return switch (Math.floorMod((long) quarters, 4)) {
            case 1 -> 1;
            case 3 -> -1;
            default -> 0;
        };
    }

    /** Adding zero turns a negative zero into a plain one. */
    private static float entry(double value) {
        return (float) value + 0f;
    }
}
