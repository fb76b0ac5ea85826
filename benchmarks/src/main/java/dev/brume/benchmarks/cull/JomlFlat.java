package dev.brume.benchmarks.cull;

import dev.brume.formats.volume.Boxes;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;

/** JOML's {@code testAab} for every box of a flat array, with planes that it need not normalise. */
final class JomlFlat implements Flight.Side {
    private final float[] boxes;
    private final int[] ids;
    private final Matrix4f matrix = new Matrix4f();
    private final FrustumIntersection frustum = new FrustumIntersection();

    JomlFlat(float[] boxes, int count) {
        this.boxes = boxes;
        ids = new int[count];
    }

    @Override
    public int cull(float[] viewProjection) {
        FrustumIntersection planes = frustum.set(matrix.set(viewProjection), false);
        float[] b = boxes;
        int[] out = ids;
        int count = 0;
        for (int id = 0; id < out.length; id++) {
            int at = id * Boxes.FLOATS;
            if (planes.testAab(b[at], b[at + 1], b[at + 2], b[at + 3], b[at + 4], b[at + 5])) {
                out[count++] = id;
            }
        }
        return count;
    }

    @Override
    public int id(int index) {
        return ids[index];
    }
}
