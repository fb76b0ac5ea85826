package dev.brume.pipeline.model;

import static dev.brume.pipeline.model.Primitive.ABSENT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads one glTF primitive as plain triangles over only the vertices that it uses. */
final class GltfPrimitive {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private final GltfAccessors accessors;
    private final GltfValue primitive;
    private final GltfValue attributes;
    private final int mode;
    private final int vertexCount;
    private final int cornerCount;
    private int[] usedVertices = {};

    /** Reads only the counts. */
    GltfPrimitive(GltfFile file, GltfAccessors accessors, GltfValue primitive) {
        this.accessors = accessors;
        this.primitive = primitive;
        attributes = primitive.get("attributes");
        mode = primitive.get("mode").count(TRIANGLES);
        if (mode > FAN) {
            throw primitive.get("mode").error("is " + mode + ", but must be from 0 to 6");
        }
        GltfValue position = attributes.get("POSITION");
        String draco = "KHR_draco_mesh_compression";
        if (primitive.extension(draco).exists()
                && !position.in(file.root().get("accessors")).get("bufferView").exists()) {
            throw file.refusal(draco);
        }
        vertexCount = position.exists() ? accessors.count(position) : 0;
        GltfValue indices = primitive.get("indices");
        cornerCount = indices.exists() && vertexCount > 0 ? accessors.count(indices) : vertexCount;
    }

    int triangleCount() {
        return mode == TRIANGLES ? cornerCount / 3 : mode > TRIANGLES ? Math.max(cornerCount - 2, 0) : 0;
    }

    /** Returns how many points or ends of lines it has. */
    int pointCount() {
        return mode < TRIANGLES ? cornerCount : 0;
    }

    /** Decodes it; it must have a triangle or a point. */
    Primitive read(GltfMaterials materials) throws IOException {
        float[] allPositions = accessors.finiteFloats(attributes.get("POSITION"), 3);
        int[] corners;
        if (primitive.get("indices").exists()) {
            corners = accessors.indices(primitive.get("indices"), vertexCount);
        } else {
            corners = new int[cornerCount];
            Arrays.setAll(corners, corner -> corner);
        }
        corners = mode < TRIANGLES ? corners : triangulate(corners);
        renumber(corners);

        GltfMaterials.Look look = materials.look(primitive.get("material"));
        float[] uvs = optional(attributes.get(look.uvAttribute()), 2);
        look.transform(uvs);
        List<float[]> positionTargets = new ArrayList<>();
        List<float[]> normalTargets = new ArrayList<>();
        for (GltfValue target : primitive.get("targets").items()) {
            GltfValue offsets = target.get("POSITION");
            positionTargets.add(offsets.exists() ? pick(offsets, accessors.finiteFloats(offsets, 3), 3) : ABSENT);
            normalTargets.add(optional(target.get("NORMAL"), 3));
        }
        int sets = 0;
        while (attributes.get("JOINTS_" + sets).exists()) {
            sets++;
        }
        return new Primitive(
                look.material(),
                mode < TRIANGLES ? new int[0] : corners,
                pick(attributes.get("POSITION"), allPositions, 3),
                optional(attributes.get("NORMAL"), 3),
                uvs,
                colors(),
                influences("JOINTS_", sets),
                normalised(influences("WEIGHTS_", sets), sets * 4),
                positionTargets,
                normalTargets);
    }

    private int[] triangulate(int[] corners) {
        int[] triangles = new int[triangleCount() * 3];
        if (mode == TRIANGLES) {
            System.arraycopy(corners, 0, triangles, 0, triangles.length);
            return triangles;
        }
        for (int i = 0; i < triangleCount(); i++) {
            int flipped = mode == STRIP ? i % 2 : 0;
            triangles[i * 3] = corners[mode == STRIP ? i : 0];
            triangles[i * 3 + 1] = corners[i + 1 + flipped];
            triangles[i * 3 + 2] = corners[i + 2 - flipped];
        }
        return triangles;
    }

    /** Numbers the vertices in order of first use, since primitives may share one large accessor. */
    private void renumber(int[] corners) {
        int first = Integer.MAX_VALUE;
        int last = 0;
        for (int corner : corners) {
            first = Math.min(first, corner);
            last = Math.max(last, corner);
        }
        int[] numberPlusOne = new int[last - first + 1];
        int[] used = new int[Math.min(numberPlusOne.length, corners.length)];
        int count = 0;
        for (int i = 0; i < corners.length; i++) {
            if (numberPlusOne[corners[i] - first] == 0) {
                used[count++] = corners[i];
                numberPlusOne[corners[i] - first] = count;
            }
            corners[i] = numberPlusOne[corners[i] - first] - 1;
        }
        usedVertices = Arrays.copyOf(used, count);
    }

    private float[] optional(GltfValue attribute, int width) throws IOException {
        return attribute.exists() ? pick(attribute, accessors.floats(attribute, width), width) : ABSENT;
    }

    private float[] pick(GltfValue attribute, float[] values, int width) {
        if (values.length / width < vertexCount) {
            throw attribute.error("has " + values.length / width + " elements for " + vertexCount + " vertices");
        }
        accessors.reserve(attribute, (long) usedVertices.length * width);
        float[] picked = new float[usedVertices.length * width];
        for (int i = 0; i < usedVertices.length; i++) {
            System.arraycopy(values, usedVertices[i] * width, picked, i * width, width);
        }
        return picked;
    }

    private float[] colors() throws IOException {
        GltfValue attribute = attributes.get("COLOR_0");
        if (!attribute.exists() || accessors.width(attribute) != 3) {
            return optional(attribute, 4);
        }
        float[] rgb = optional(attribute, 3);
        float[] rgba = new float[usedVertices.length * 4];
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = at % 4 == 3 ? 1 : rgb[at / 4 * 3 + at % 4];
        }
        return rgba;
    }

    /** Joins the numbered sets of four joints or weights into one run for each vertex. */
    private float[] influences(String name, int sets) throws IOException {
        accessors.reserve(attributes, 4L * usedVertices.length * sets);
        float[] joined = new float[usedVertices.length * sets * 4];
        for (int set = 0; set < sets; set++) {
            GltfValue attribute = attributes.get(name + set);
            float[] values = pick(attribute, accessors.finiteFloats(attribute, 4), 4);
            for (int vertex = 0; vertex < usedVertices.length; vertex++) {
                System.arraycopy(values, vertex * 4, joined, (vertex * sets + set) * 4, 4);
            }
        }
        return joined;
    }

    /** Makes each vertex's weights add up to 1. One with none follows its first joint. */
    private static float[] normalised(float[] weights, int each) {
        for (int first = 0; first < weights.length; first += each) {
            double sum = 0;
            for (int at = first; at < first + each; at++) {
                weights[at] = Math.max(weights[at], 0);
                sum += weights[at];
            }
            for (int at = first; at < first + each; at++) {
                weights[at] = sum > 0 ? (float) (weights[at] / sum) : at == first ? 1 : 0;
            }
        }
        return weights;
    }
}
