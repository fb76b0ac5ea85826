package dev.brume.editor.tool.object;

/** Degrees as the editor stores them. */
public final class Angles {
    private Angles() {}

    /** Returns the same direction, above -180 and up to 180. */
    public static double wrapped(double degrees) {
        return degrees - 360 * Math.ceil((degrees - 180) / 360) + 0.0;
    }
}
