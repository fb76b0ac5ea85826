package dev.brume.pipeline.model;

/**
 * The keyframes of one property of one node.
 *
 * @param times never decreasing
 * @param values for each key a value, or for a spline an in-tangent, a value and an out-tangent
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Track(int node, Property property, Interpolation interpolation, float[] times, float[] values) {
    enum Property {
        TRANSLATION,
        ROTATION,
        SCALE,
        WEIGHTS
    }

    enum Interpolation {
        STEP,
        LINEAR,
        CUBICSPLINE
    }

    /** Scales a quaternion to unit length in place; one with no length becomes no turn. */
    static double[] normalise(double[] quaternion) {
        double length = Math.sqrt(dot(quaternion, quaternion));
        for (int i = 0; i < 4; i++) {
            quaternion[i] = length > 0 && Double.isFinite(length) ? quaternion[i] / length : i == 3 ? 1 : 0;
        }
        return quaternion;
    }

    /** Returns the angle, at most a half turn, that takes one unit quaternion to another. */
    static double angleBetween(double[] a, double[] b) {
        double sign = dot(a, b) < 0 ? -1 : 1;
        double chord = 0;
        for (int i = 0; i < 4; i++) {
            chord += (a[i] - sign * b[i]) * (a[i] - sign * b[i]);
        }
        return 4 * StrictMath.asin(Math.sqrt(chord) / 2);
    }

    /** Returns whether the value can change all at once. */
    boolean jumps() {
        for (int key = 1; key < times.length; key++) {
            if (interpolation == Interpolation.STEP || times[key] == times[key - 1]) {
                return true;
            }
        }
        return false;
    }

    /** Returns the value at {@code time} on the curve that is in force at {@code since}, which tells at a jump. */
    double[] valueAt(double since, double time) {
        double[] value = curveAt(since, time);
        return property == Property.ROTATION ? normalise(value) : value;
    }

    /** As {@link #valueAt}, but a spline's quaternion keeps its length, and so is a cubic in time. */
    double[] curveAt(double since, double time) {
        int key = lastKeyUpTo(since);
        if (key < 0 || key == times.length - 1 || interpolation == Interpolation.STEP) {
            return part(Math.max(key, 0), 0);
        }
        double duration = (double) times[key + 1] - times[key];
        double t = (time - times[key]) / duration;
        double[] from = part(key, 0);
        double[] to = part(key + 1, 0);
        if (interpolation == Interpolation.CUBICSPLINE) {
            double arrived = t * t * (3 - 2 * t);
            double[] tangents =
                    mix(part(key, 1), duration * t * (1 - t) * (1 - t), part(key + 1, -1), duration * t * t * (t - 1));
            return mix(mix(from, 1 - arrived, to, arrived), 1, tangents, 1);
        }
        return property == Property.ROTATION ? slerp(normalise(from), normalise(to), t) : mix(from, 1 - t, to, t);
    }

    private int lastKeyUpTo(double time) {
        int low = -1;
        int high = times.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Returns a key's value for {@code side} 0, its in-tangent for -1 and its out-tangent for 1. */
    private double[] part(int key, int side) {
        boolean spline = interpolation == Interpolation.CUBICSPLINE;
        double[] part = new double[values.length / times.length / (spline ? 3 : 1)];
        int first = (spline ? key * 3 + 1 + side : key) * part.length;
        for (int i = 0; i < part.length; i++) {
            part[i] = values[first + i];
        }
        return part;
    }

    private static double[] slerp(double[] from, double[] to, double t) {
        double arc = angleBetween(from, to) / 2;
        double sign = dot(from, to) < 0 ? -1 : 1;
        return arc == 0
                ? from
                : normalise(mix(from, StrictMath.sin(arc * (1 - t)), to, sign * StrictMath.sin(arc * t)));
    }

    private static double[] mix(double[] a, double shareOfA, double[] b, double shareOfB) {
        double[] sum = new double[a.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = a[i] * shareOfA + b[i] * shareOfB;
        }
        return sum;
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
    }
}
