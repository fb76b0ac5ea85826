package dev.brume.pipeline.footprint;

/** A reusable prop transform, which takes model space to fog cells on the ground and to world units upward. */
final class Stance {
    private final double[] rows = new double[12];

    void set(float[] transforms, int offset, double cellsPerUnit) {
        for (int i = 0; i < 12; i++) {
            rows[i] = transforms[offset + i] * (i >> 2 == 1 ? 1 : cellsPerUnit);
        }
    }

    /** Returns whether the model's level planes stay level and in order. */
    boolean isUpright() {
        return rows[4] == 0 && rows[6] == 0 && rows[5] > 0;
    }

    /** Returns how much the world height rises for a unit along an axis of the model. */
    double rise(int axis) {
        return rows[4 + axis];
    }

    /** Returns the world height of the model's origin. */
    double originHeight() {
        return rows[7];
    }

    /** Returns the x part of the model's X axis on the ground. */
    double facingX() {
        return rows[0];
    }

    /** Returns the y part of the model's X axis on the ground. */
    double facingY() {
        return rows[8];
    }

    double height(float[] positions, int at) {
        return rows[4] * positions[at] + rows[5] * positions[at + 1] + rows[6] * positions[at + 2] + rows[7];
    }

    /** Adds the spot under a point of the model. */
    void plot(double x, double y, double z, Figure figure) {
        figure.add(
                rows[0] * x + rows[1] * y + rows[2] * z + rows[3], rows[8] * x + rows[9] * y + rows[10] * z + rows[11]);
    }
}
