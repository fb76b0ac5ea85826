package dev.brume.pipeline.model;

/** An immutable 3x4 transform. */
final class Affine {
    static final Affine IDENTITY = new Affine(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0});

    private final double[] rows;

    private Affine(double[] rows) {
        this.rows = rows;
    }

    /** Takes a 4x4 matrix listed column by column. */
    static Affine ofColumns(double[] columns) {
        double[] rows = new double[12];
        for (int i = 0; i < 12; i++) {
            rows[i] = columns[i % 4 * 4 + i / 4];
        }
        return new Affine(rows);
    }

    /** Scales, turns by a unit quaternion, and then moves. */
    static Affine of(double[] translation, double[] rotation, double[] scale) {
        double x = rotation[0];
        double y = rotation[1];
        double z = rotation[2];
        double w = rotation[3];
        double[] rows = {
            1 - 2 * (y * y + z * z),
            2 * (x * y - z * w),
            2 * (x * z + y * w),
            translation[0],
            2 * (x * y + z * w),
            1 - 2 * (x * x + z * z),
            2 * (y * z - x * w),
            translation[1],
            2 * (x * z - y * w),
            2 * (y * z + x * w),
            1 - 2 * (x * x + y * y),
            translation[2]
        };
        for (int i = 0; i < 12; i++) {
            rows[i] *= i % 4 < 3 ? scale[i % 4] : 1;
        }
        return new Affine(rows);
    }

    /** Returns the weighted sum of some transforms; the choices and their weights are at {@code from} to {@code to}. */
    static Affine blend(Affine[] transforms, float[] choices, float[] weights, int from, int to) {
        double[] rows = new double[12];
        for (int at = from; at < to; at++) {
            for (int i = 0; weights[at] != 0 && i < 12; i++) {
                rows[i] += weights[at] * transforms[(int) choices[at]].rows[i];
            }
        }
        return new Affine(rows);
    }

    /** Returns the transform that does {@code first} and then this. */
    Affine after(Affine first) {
        double[] product = new double[12];
        for (int i = 0; i < 12; i++) {
            int row = i & ~3;
            int column = i & 3;
            product[i] = rows[row] * first.rows[column]
                    + rows[row + 1] * first.rows[4 + column]
                    + rows[row + 2] * first.rows[8 + column]
                    + (column == 3 ? rows[i] : 0);
        }
        return new Affine(product);
    }

    /** Returns one coordinate of a transformed point. */
    double apply(int axis, double[] point) {
        int row = axis * 4;
        return rows[row] * point[0] + rows[row + 1] * point[1] + rows[row + 2] * point[2] + rows[row + 3];
    }

    /** Returns one coordinate of a transformed normal, times the determinant. */
    double applyToNormal(int axis, double[] normal) {
        return cofactor(axis, 0) * normal[0] + cofactor(axis, 1) * normal[1] + cofactor(axis, 2) * normal[2];
    }

    boolean mirrors() {
        return rows[0] * cofactor(0, 0) + rows[1] * cofactor(0, 1) + rows[2] * cofactor(0, 2) < 0;
    }

    /** Returns how far the origin is moved. */
    double shift() {
        return Math.sqrt(rows[3] * rows[3] + rows[7] * rows[7] + rows[11] * rows[11]);
    }

    /** Returns a bound on how much any length is multiplied, by Gershgorin's theorem. It is exact without shear. */
    double stretch() {
        double most = 0;
        for (int a = 0; a < 3; a++) {
            double sum = 0;
            for (int b = 0; b < 3; b++) {
                sum += Math.abs(rows[a] * rows[b] + rows[4 + a] * rows[4 + b] + rows[8 + a] * rows[8 + b]);
            }
            most = Math.max(most, sum);
        }
        return Math.sqrt(most);
    }

    private double cofactor(int row, int column) {
        int nextRow = (row + 1) % 3 * 4;
        int lastRow = (row + 2) % 3 * 4;
        int nextColumn = (column + 1) % 3;
        int lastColumn = (column + 2) % 3;
        return rows[nextRow + nextColumn] * rows[lastRow + lastColumn]
                - rows[nextRow + lastColumn] * rows[lastRow + nextColumn];
    }
}
