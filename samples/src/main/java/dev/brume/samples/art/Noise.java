package dev.brume.samples.art;

/** Smooth pseudo-random fields that are the same on every machine. */
public final class Noise {
    private Noise() {}

    /** Returns a value in 0..1 that depends only on the arguments. */
    public static double hash(int seed, int x, int y) {
        int bits = seed * 0x2545_f491 + x * 0x3c6e_f372 + y * 0x1b87_3593;
        bits = (bits ^ (bits >>> 15)) * 0x2c1b_3c6d;
        bits = (bits ^ (bits >>> 12)) * 0x297a_2d39;
        return ((bits ^ (bits >>> 15)) >>> 8) / (double) (1 << 24);
    }

    /** Returns three octaves of noise in -1..1 whose largest features are one unit across. */
    public static double fractal(int seed, double x, double y) {
        int endless = 1 << 20;
        return (4 * lattice(seed, x, y, endless)
                        + 2 * lattice(seed + 1, 2 * x + 0.3, 2 * y + 0.6, endless)
                        + lattice(seed + 2, 4 * x + 0.7, 4 * y + 0.2, endless))
                / 7;
    }

    /** Returns noise in -1..1 that repeats every unit, with so many features across it. */
    static double tiling(int seed, double x, double y, int features) {
        return lattice(seed, x * features, y * features, features);
    }

    /** Eases from 0 at {@code from} to 1 at {@code to}. */
    public static double ease(double from, double to, double value) {
        double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }

    /** Returns {@code a} when {@code share} is 0 and {@code b} when it is 1. */
    public static double mix(double a, double b, double share) {
        return a + (b - a) * share;
    }

    private static double lattice(int seed, double x, double y, int period) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double[] rows = new double[2];
        for (int row = 0; row < 2; row++) {
            int wrappedY = Math.floorMod(top + row, period);
            rows[row] = mix(
                    hash(seed, Math.floorMod(left, period), wrappedY),
                    hash(seed, Math.floorMod(left + 1, period), wrappedY),
                    ease(0, 1, x - left));
        }
        return 2 * mix(rows[0], rows[1], ease(0, 1, y - top)) - 1;
    }
}
