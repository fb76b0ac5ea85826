package dev.brume.pipeline.model;

import dev.brume.formats.mesh.Material;
import java.util.List;

/**
 * Geometry with one material. Every vertex is used, and an attribute that the file lacks is an empty array.
 *
 * @param triangles empty for points and lines, which count in volumes but are not drawn
 * @param colors linear red, green, blue and alpha
 * @param joints the same number for each vertex, as places in the joints of a {@link Piece}
 * @param jointWeights which add up to 1 for each vertex
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Primitive(
        Material material,
        int[] triangles,
        float[] positions,
        float[] normals,
        float[] uvs,
        float[] colors,
        float[] joints,
        float[] jointWeights,
        List<float[]> positionTargets,
        List<float[]> normalTargets) {

    static final float[] ABSENT = {};

    int vertexCount() {
        return positions.length / 3;
    }

    int jointsPerVertex() {
        return joints.length / vertexCount();
    }

    void position(int vertex, double[] morphWeights, double[] out) {
        morph(positions, positionTargets, vertex, morphWeights, out);
    }

    void normal(int vertex, double[] morphWeights, double[] out) {
        morph(normals, normalTargets, vertex, morphWeights, out);
    }

    /** Returns what moves a vertex, given the transform of each joint. */
    Affine transformOf(int vertex, Affine[] jointTransforms) {
        if (jointTransforms.length == 1) {
            return jointTransforms[0];
        }
        int each = jointsPerVertex();
        return Affine.blend(jointTransforms, joints, jointWeights, vertex * each, vertex * each + each);
    }

    private static void morph(float[] base, List<float[]> targets, int vertex, double[] weights, double[] out) {
        for (int axis = 0; axis < 3; axis++) {
            out[axis] = base[vertex * 3 + axis];
            for (int target = 0; target < targets.size() && target < weights.length; target++) {
                float[] offsets = targets.get(target);
                out[axis] += offsets.length == 0 ? 0 : weights[target] * offsets[vertex * 3 + axis];
            }
        }
    }
}
