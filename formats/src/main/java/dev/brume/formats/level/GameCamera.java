package dev.brume.formats.level;

import dev.brume.formats.Limits;

/**
 * The camera that the game is designed for, which hangs over a point of the ground and looks at it.
 *
 * @param pitch degrees below the horizon
 * @param yaw degrees counter-clockwise, seen from above, from looking up the map
 * @param height world units above the point that it looks at
 * @param fieldOfView degrees from the bottom of the picture to its top
 * @param aspect the picture's width divided by its height
 * @param triangleBudget how many triangles of props a frame may draw
 */
public record GameCamera(
        double pitch,
        double yaw,
        double height,
        double fieldOfView,
        double near,
        double far,
        double aspect,
        int triangleBudget) {
    /** A usual strategy game's camera. */
    public static final GameCamera DEFAULT = new GameCamera(55, 0, 30, 40, 0.5, 300, 1.7778, 500_000);

    /** Checks every value. */
    public GameCamera {
        checkBetween("pitch", pitch, 1, 90);
        Limits.checkFinite("yaw", yaw);
        Limits.checkPositive("height", height);
        checkBetween("fieldOfView", fieldOfView, 1, 170);
        checkBetween("aspect", aspect, 0.1, 10);
        if (Limits.checkFinite("far", far) <= Limits.checkPositive("near", near)) {
            throw new IllegalArgumentException("far is " + far + ", but must be more than near, which is " + near);
        }
        Limits.checkRange("triangleBudget", triangleBudget, 1, Integer.MAX_VALUE);
    }

    /** Returns how far it is from the point that it looks at. */
    public double distance() {
        return height / StrictMath.sin(Math.toRadians(pitch));
    }

    /** Returns, column by column, the matrix from the world to clip space with depth in -1..1, when it looks at a point. */
    public double[] viewProjection(double x, double y, double z) {
        double sinPitch = StrictMath.sin(Math.toRadians(pitch));
        double cosPitch = StrictMath.cos(Math.toRadians(pitch));
        double sinYaw = StrictMath.sin(Math.toRadians(yaw));
        double cosYaw = StrictMath.cos(Math.toRadians(yaw));
        double[] right = {cosYaw, 0, -sinYaw, 0};
        double[] up = {-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch, 0};
        double[] ahead = {-sinYaw * cosPitch, -sinPitch, -cosYaw * cosPitch, distance()};
        double zoom = 1 / StrictMath.tan(Math.toRadians(fieldOfView) / 2);
        double[] matrix = new double[16];
        for (double[] axis : new double[][] {right, up, ahead}) {
            axis[3] -= axis[0] * x + axis[1] * y + axis[2] * z;
        }
        for (int column = 0; column < 4; column++) {
            matrix[4 * column] = right[column] * zoom / aspect;
            matrix[4 * column + 1] = up[column] * zoom;
            matrix[4 * column + 2] = ahead[column] * (far + near) / (far - near);
            matrix[4 * column + 3] = ahead[column];
        }
        matrix[14] -= 2 * far * near / (far - near);
        return matrix;
    }

    private static void checkBetween(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be from " + min + " to " + max);
        }
    }
}
