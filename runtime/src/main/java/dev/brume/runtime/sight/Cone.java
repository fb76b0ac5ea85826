package dev.brume.runtime.sight;

/** The cells whose centres lie in a wedge, edges included, found with integers only. */
final class Cone {
    private static final int HALF_DEGREES = 720;

    /** Cosines by half degree, times 2^40. An edge meets cell centres only at multiples of 45 degrees, where they tie exactly. */
    private static final long[] COSINES = new long[HALF_DEGREES];

    static {
        for (int i = 0; i < HALF_DEGREES; i++) {
            COSINES[i] = Math.round(StrictMath.cos(i * Math.PI / 360) * (1L << 40));
        }
    }

    private Cone() {}

    /** Returns the cells of a block that lie in an eye's cone. */
    static long block(Eye eye, int blockX, int blockY) {
        int middle = 2 * Math.floorMod(eye.facing(), 360);
        int left = blockX * 8 - eye.x();
        int top = blockY * 8 - eye.y();
        long afterFirstEdge = halfPlane(middle - eye.spread() + 180, left, top);
        long beforeLastEdge = halfPlane(middle + eye.spread() - 180, left, top);
        return eye.spread() <= 180 ? afterFirstEdge & beforeLastEdge : afterFirstEdge | beforeLastEdge;
    }

    /** Returns the cells, from offset (left, top), that are at most a right angle from a direction in half degrees. */
    private static long halfPlane(int direction, int left, int top) {
        long stepX = COSINES[Math.floorMod(direction, HALF_DEGREES)];
        long stepY = COSINES[Math.floorMod(direction - 180, HALF_DEGREES)];
        long corner = left * stepX + top * stepY;
        if (corner + 7 * (Math.min(stepX, 0) + Math.min(stepY, 0)) >= 0) {
            return -1L;
        }
        if (corner + 7 * (Math.max(stepX, 0) + Math.max(stepY, 0)) < 0) {
            return 0;
        }
        long outside = 0;
        for (int row = 0; row < 8; row++) {
            for (int column = 0; column < 8; column++) {
                outside |= (corner + column * stepX + row * stepY) >>> 63 << (row * 8 + column);
            }
        }
        return ~outside;
    }
}
