package dev.brume.runtime.cull;

import java.util.Arrays;

/**
 * A camera's matrix, and the planes, eye and corners that follow from it.
 *
 * <p>Rounding moves a plane's value at a point p by at most e·|p|, for a small vector e. Inside the view, each
 * coordinate of p is within {@code reach + slope * w} of zero, where w is p's clip-space w. That bound is linear in p,
 * so adding it to a plane gives another plane, and one that no rounding can bring into the view.
 */
final class ClipSpace {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int W = 3;

    /** The relative error of storing a plane as floats and testing a corner against it: eight roundings. */
    private static final double TEST_ERROR = 0x1p-21;

    /** Where a view does not bound the world, this does: beyond it, floats cannot tell units apart. */
    private static final double WORLD_REACH = 0x1p24;

    /** Column by column. */
    private final double[] matrix = new double[16];

    /** The size of the terms that each number of the matrix is the sum of, which its error is relative to. */
    private final double[] magnitudes = new double[16];

    /** The world directions in which clip-space x, y, and w (perspective) or z (orthographic) grow by one. */
    private final double[] steps = new double[9];

    /** Where those three are zero: a perspective camera's position. */
    private final double[] origin = new double[3];

    private final double[] reach = new double[3];
    private final double[] slope = new double[3];
    private Depth depth = Depth.MINUS_ONE_TO_ONE;
    private boolean perspective;
    private boolean singular;

    void set(double[] viewProjection, Depth depth) {
        for (int i = 0; i < 16; i++) {
            matrix[i] = viewProjection[i];
            magnitudes[i] = Math.abs(viewProjection[i]);
        }
        locate(depth);
    }

    void set(double[] projection, double[] view, Depth depth) {
        for (int i = 0; i < 16; i++) {
            double sum = 0;
            double magnitude = 0;
            for (int k = 0; k < 4; k++) {
                double term = projection[k * 4 + (i & 3)] * view[(i & 12) + k];
                sum += term;
                magnitude += Math.abs(term);
            }
            matrix[i] = sum;
            magnitudes[i] = magnitude;
        }
        locate(depth);
    }

    void writePlanes(double matrixError, Planes out) {
        int towardsFar = depth.far > depth.near ? 1 : -1;
        out.clear();
        addPlane(X, 1, 1, matrixError, out);
        addPlane(X, -1, 1, matrixError, out);
        addPlane(Y, 1, 1, matrixError, out);
        addPlane(Y, -1, 1, matrixError, out);
        addPlane(Z, towardsFar, Math.abs(depth.near), matrixError, out);
        addPlane(Z, -towardsFar, Math.abs(depth.far), matrixError, out);
    }

    void writeEye(double[] out) {
        double along = perspective ? 0 : depth.near * at(W, 3);
        for (int axis = 0; axis < 3; axis++) {
            out[axis] = origin[axis] + along * steps[6 + axis];
        }
    }

    void corners(double maxDepth, double[] out) {
        if (singular) {
            throw new IllegalStateException("the camera's matrix is singular, so its frustum has no corners");
        }
        double unitsPerStep = 1 / length(perspective ? W : Z);
        double[] start = new double[3];
        double[] direction = new double[3];
        for (int edge = 0; edge < 4; edge++) {
            for (int axis = 0; axis < 3; axis++) {
                double sideways = ((edge & 1) * 2 - 1) * steps[axis] + ((edge & 2) - 1) * steps[3 + axis];
                start[axis] = origin[axis] + (perspective ? 0 : sideways * at(W, 3));
                direction[axis] = perspective ? steps[6 + axis] + sideways : steps[6 + axis] * (depth.far - depth.near);
            }
            double near = stepsTo(depth.near, start, direction);
            double far = stepsTo(depth.far, start, direction);
            double limit = near + maxDepth / unitsPerStep / (perspective ? 1 : Math.abs(depth.far - depth.near));
            far = far > near && far < limit ? far : limit;
            for (int axis = 0; axis < 3; axis++) {
                out[edge * 3 + axis] = start[axis] + near * direction[axis];
                out[(edge + 4) * 3 + axis] = start[axis] + far * direction[axis];
            }
        }
    }

    /** Returns how many times {@code direction} leads from {@code start} to where z / w is {@code target}. */
    private double stepsTo(int target, double[] start, double[] direction) {
        double value = at(Z, 3) - target * at(W, 3);
        double rate = 0;
        for (int axis = 0; axis < 3; axis++) {
            double coefficient = at(Z, axis) - target * at(W, axis);
            value += coefficient * start[axis];
            rate += coefficient * direction[axis];
        }
        return -value / rate;
    }

    private void locate(Depth depth) {
        this.depth = depth;
        perspective = at(W, 0) != 0 || at(W, 1) != 0 || at(W, 2) != 0;
        // Under perspective the z row is nearly a multiple of the w row, so the full inverse would be noise.
        int third = perspective ? W : Z;
        cross(Y, third, 0);
        cross(third, X, 3);
        cross(X, Y, 6);
        double scale = 1 / (at(X, 0) * steps[0] + at(X, 1) * steps[1] + at(X, 2) * steps[2]);
        singular = !Double.isFinite(scale);
        if (singular) {
            Arrays.fill(steps, 0);
            scale = 0;
        }
        for (int axis = 0; axis < 3; axis++) {
            double x = steps[axis] *= scale;
            double y = steps[3 + axis] *= scale;
            double z = steps[6 + axis] *= scale;
            origin[axis] = -(x * at(X, 3) + y * at(Y, 3) + z * at(third, 3));
            slope[axis] = Math.abs(x) + Math.abs(y) + Math.abs(z);
            reach[axis] = singular ? WORLD_REACH : Math.abs(origin[axis]);
            if (!perspective) {
                reach[axis] = Math.min(reach[axis] + slope[axis] * Math.abs(at(W, 3)), WORLD_REACH);
                slope[axis] = 0;
            }
        }
    }

    /** Adds the plane {@code sign * row + share * w >= 0}, moved outward. */
    private void addPlane(int row, int sign, int share, double matrixError, Planes out) {
        double a = sign * at(row, 0) + share * at(W, 0);
        double b = sign * at(row, 1) + share * at(W, 1);
        double c = sign * at(row, 2) + share * at(W, 2);
        double d = sign * at(row, 3) + share * at(W, 3);
        double errorA = matrixError * (magnitudes[row] + share * magnitudes[W]) + TEST_ERROR * Math.abs(a);
        double errorB = matrixError * (magnitudes[4 + row] + share * magnitudes[4 + W]) + TEST_ERROR * Math.abs(b);
        double errorC = matrixError * (magnitudes[8 + row] + share * magnitudes[8 + W]) + TEST_ERROR * Math.abs(c);
        double errorD = matrixError * (magnitudes[12 + row] + share * magnitudes[12 + W]) + TEST_ERROR * Math.abs(d);
        double tilt = errorA * slope[0] + errorB * slope[1] + errorC * slope[2];
        double shift = errorA * reach[0] + errorB * reach[1] + errorC * reach[2] + errorD;
        out.add(a + tilt * at(W, 0), b + tilt * at(W, 1), c + tilt * at(W, 2), d + tilt * at(W, 3) + shift);
    }

    private void cross(int row, int otherRow, int step) {
        steps[step] = at(row, 1) * at(otherRow, 2) - at(row, 2) * at(otherRow, 1);
        steps[step + 1] = at(row, 2) * at(otherRow, 0) - at(row, 0) * at(otherRow, 2);
        steps[step + 2] = at(row, 0) * at(otherRow, 1) - at(row, 1) * at(otherRow, 0);
    }

    private double length(int row) {
        return Math.sqrt(at(row, 0) * at(row, 0) + at(row, 1) * at(row, 1) + at(row, 2) * at(row, 2));
    }

    private double at(int row, int column) {
        return matrix[column * 4 + row];
    }
}
