package dev.brume.benchmarks.cull;

import com.badlogic.gdx.math.Frustum;
import com.badlogic.gdx.math.Plane;
import dev.brume.formats.volume.Boxes;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/** libGDX's {@code boundsInFrustum} for every box of a flat array of centres and half sizes. */
final class GdxFlat implements Flight.Side {
    private final float[] boxes;
    private final int[] ids;
    private final Frustum frustum = new Frustum();
    private final Matrix4f matrix = new Matrix4f();
    private final Vector4f equation = new Vector4f();

    GdxFlat(float[] corners, int count) {
        boxes = new float[count * Boxes.FLOATS];
        for (int at = 0; at < boxes.length; at += Boxes.FLOATS) {
            for (int axis = at; axis < at + 3; axis++) {
                boxes[axis] = (corners[axis] + corners[axis + 3]) / 2;
                boxes[axis + 3] = (corners[axis + 3] - corners[axis]) / 2;
            }
        }
        ids = new int[count];
    }

    @Override
    public int cull(float[] viewProjection) {
        // Frustum.update needs libGDX's native library, so its planes are set directly.
        matrix.set(viewProjection);
        for (int i = 0; i < 6; i++) {
            Plane plane = frustum.planes[i];
            matrix.frustumPlane(i, equation);
            plane.set(equation.x, equation.y, equation.z, equation.w);
        }
        float[] b = boxes;
        int count = 0;
        for (int id = 0; id < ids.length; id++) {
            int at = id * Boxes.FLOATS;
            if (frustum.boundsInFrustum(b[at], b[at + 1], b[at + 2], b[at + 3], b[at + 4], b[at + 5])) {
                ids[count++] = id;
            }
        }
        return count;
    }

    @Override
    public int id(int index) {
        return ids[index];
    }
}
