package dev.brume.formats;

/** The largest things Brume accepts. Readers check these before they allocate. */
public final class Limits {
    /** Tiles along one side of a map. */
    public static final int MAX_TILES = 8_192;

    /** Fog cells along one side of a map. */
    public static final int MAX_CELLS = 16_384;

    /** Props in a map. */
    public static final int MAX_PROPS = 5_000_000;

    /** Triangles in a model. */
    public static final int MAX_TRIANGLES = 5_000_000;

    /** Teams in a game. */
    public static final int MAX_TEAMS = 64;

    /** Named grids in a fog file. */
    public static final int MAX_FOG_LAYERS = 1_024;

    private Limits() {}

    /**
     * Returns {@code value} if it lies in {@code min..max}.
     *
     * @throws IllegalArgumentException naming the value, if it does not
     */
    public static int checkRange(String name, long value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be from " + min + " to " + max);
        }
        return (int) value;
    }

    /**
     * Returns {@code value} if it is a finite number.
     *
     * @throws IllegalArgumentException naming the value, if it is not
     */
    public static double checkFinite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be a finite number");
        }
        return value;
    }

    /**
     * Returns {@code value} if it is finite and above zero.
     *
     * @throws IllegalArgumentException naming the value, if it is not
     */
    public static double checkPositive(String name, double value) {
        if (checkFinite(name, value) <= 0) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be above 0");
        }
        return value;
    }
}
