package dev.brume.pipeline.model;

/**
 * Upper bounds on the size of a changing number, vector or matrix and of its first two derivatives, over a span of time
 * that counts as 1. Sums and products follow the rules of differentiation.
 */
record Motion(double size, double speed, double acceleration) {
    static final Motion ZERO = still(0);

    static Motion still(double size) {
        return new Motion(size, 0, 0);
    }

    /** Bounds a cubic by its Bezier control points, which follow from its values at 0, 1/3, 2/3 and 1. */
    static Motion ofCubic(double first, double second, double third, double last) {
        double out = (-5 * first + 18 * second - 9 * third + 2 * last) / 6;
        double in = (2 * first - 9 * second + 18 * third - 5 * last) / 6;
        return new Motion(
                Math.max(largest(first, out), largest(in, last)),
                3 * largest(out - first, largest(in - out, last - in)),
                6 * largest(first - 2 * out + in, out - 2 * in + last));
    }

    Motion plus(Motion other) {
        return new Motion(size + other.size, speed + other.speed, acceleration + other.acceleration);
    }

    Motion times(Motion other) {
        return new Motion(
                size * other.size,
                speed * other.size + size * other.speed,
                acceleration * other.size + 2 * speed * other.speed + size * other.acceleration);
    }

    Motion max(Motion other) {
        return new Motion(
                Math.max(size, other.size), Math.max(speed, other.speed), Math.max(acceleration, other.acceleration));
    }

    /** Returns how far a point that moves like this can stray from the straight line between its ends. */
    double straying() {
        return acceleration / 8 < 2 * size ? acceleration / 8 : 2 * size;
    }

    private static double largest(double a, double b) {
        return Math.max(Math.abs(a), Math.abs(b));
    }
}
