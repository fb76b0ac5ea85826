package dev.brume.formats.mesh;

/** Converts the colours that people and images use into the linear ones of materials and vertices. */
public final class Srgb {
    private Srgb() {}

    /** Returns the linear value of an sRGB channel in 0..1. */
    public static float toLinear(double channel) {
        return (float) (channel <= 0.04045 ? channel / 12.92 : StrictMath.pow((channel + 0.055) / 1.055, 2.4));
    }
}
