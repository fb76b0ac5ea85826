package dev.brume.benchmarks.cull;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.joml.Matrix4f;

/** A camera on a loop over a scene. Sizes follow the map's, so that it sees the same share of any scene. */
enum Flight {
    /** As {@link #RTS}, zoomed in to a hundred props or so of 100,000. */
    CLOSE,

    /** Looks down steeply, and sees about 1% of the props. */
    RTS,

    /** Looks along the ground, and sees about 15%. */
    GROUND,

    /** Sees them all from above. */
    ALL;

    /** More frames than a branch predictor can learn. */
    static final int FRAMES = 1024;

    /** Lists the ids of what a camera sees. */
    interface Side {
        /** Culls for a view-projection matrix, and returns the number of ids. */
        int cull(float[] viewProjection);

        /** Returns an id from the last cull. */
        int id(int index);
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    float[] camera(int side, int frame) {
        double angle = 2 * Math.PI * frame / FRAMES;
        float x = (float) (side * (0.5 + 0.33 * Math.cos(angle)));
        float z = (float) (side * (0.5 + 0.33 * Math.sin(2 * angle)));
        float aheadX = (float) Math.cos(3 * angle);
        float aheadZ = (float) Math.sin(3 * angle);
        Matrix4f matrix = new Matrix4f();
        float fieldOfView = (float) Math.toRadians(45);
        switch (this) {
            case CLOSE, RTS -> {
                float height = (this == CLOSE ? 0.02f : 0.063f) * side;
                matrix.perspective(fieldOfView, 16 / 9f, 1, side)
                        .lookAt(x - 0.6f * height * aheadX, height, z - 0.6f * height * aheadZ, x, 0, z, 0, 1, 0);
            }
            case GROUND ->
                matrix.perspective(fieldOfView, 16 / 9f, 1, 0.6f * side)
                        .lookAt(x, 6, z, x + 100 * aheadX, 0, z + 100 * aheadZ, 0, 1, 0);
            case ALL ->
                matrix.perspective(fieldOfView, 16 / 9f, 10, 4f * side)
                        .lookAt(x, 2.2f * side, z, side / 2f, 0, side / 2f, aheadX, 0, aheadZ);
        }
        return matrix.get(new float[16]);
    }

    /**
     * Returns an operation that culls the next frame. A slow side gets through few frames in a round, so successive
     * frames are spread over the whole loop: both sides then average the same views, and neither reuses a cache.
     */
    LongSupplier fly(int mapSide, Side side) {
        float[][] cameras = new float[FRAMES][];
        Arrays.setAll(cameras, step -> camera(mapSide, step * 633 % FRAMES));
        int[] step = {0};
        return () -> {
            int count = side.cull(cameras[step[0]++ & (FRAMES - 1)]);
            return count == 0 ? 0 : side.id(count - 1);
        };
    }
}
