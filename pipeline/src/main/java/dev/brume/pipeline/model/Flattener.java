package dev.brume.pipeline.model;

import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes one mesh of pieces at rest, with their nodes, skins and default morph weights applied. Use it once. */
final class Flattener {
    private final Model model;
    private final Pose rest;
    private float[] vertices = {};
    private int[] indices = {};
    private int vertexCount;
    private int indexCount;

    Flattener(Model model) {
        this.model = model;
        rest = Pose.atRest(model.scene().nodes());
    }

    /** Gives each material one part, with the see-through ones last. */
    Mesh flatten(List<Piece> pieces) {
        Map<Material, List<Piece>> solid = new LinkedHashMap<>();
        Map<Material, List<Piece>> blended = new LinkedHashMap<>();
        int vertexTotal = 0;
        int indexTotal = 0;
        for (Piece piece : pieces) {
            Primitive primitive = piece.primitive();
            if (primitive.triangles().length > 0) {
                (primitive.material().alphaMode() == Material.AlphaMode.BLEND ? blended : solid)
                        .computeIfAbsent(primitive.material(), material -> new ArrayList<>())
                        .add(piece);
                vertexTotal += isFlat(primitive) ? primitive.triangles().length : primitive.vertexCount();
                indexTotal += primitive.triangles().length;
            }
        }
        solid.putAll(blended);
        vertices = new float[vertexTotal * Mesh.STRIDE];
        indices = new int[indexTotal];
        List<Mesh.Part> parts = new ArrayList<>();
        for (Map.Entry<Material, List<Piece>> run : solid.entrySet()) {
            int firstIndex = indexCount;
            for (Piece piece : run.getValue()) {
                add(piece);
            }
            parts.add(new Mesh.Part(run.getKey(), firstIndex, indexCount - firstIndex));
        }
        return new Mesh(vertices, indices, parts);
    }

    private static boolean isFlat(Primitive primitive) {
        return primitive.normals().length == 0;
    }

    private void add(Piece piece) {
        Primitive primitive = piece.primitive();
        int[] triangles = primitive.triangles();
        boolean flat = isFlat(primitive);
        int firstVertex = vertexCount;
        Affine[] joints = piece.jointTransforms(rest);
        double[] weights = rest.weights(piece.node());
        BitSet mirrored = new BitSet();
        for (int i = 0; i < (flat ? triangles.length : primitive.vertexCount()); i++) {
            int source = flat ? triangles[i] : i;
            Affine transform = primitive.transformOf(source, joints);
            mirrored.set(i, transform.mirrors());
            addVertex(primitive, source, transform, mirrored.get(i), weights);
        }
        for (int i = 0; i < triangles.length; i += 3) {
            boolean reversed = mirrored.get(flat ? i : triangles[i]);
            for (int corner = 0; corner < 3; corner++) {
                int at = i + (reversed ? (3 - corner) % 3 : corner);
                indices[indexCount++] = firstVertex + (flat ? at : triangles[at]);
            }
            supplyNormals(indexCount - 3);
        }
    }

    private void addVertex(Primitive primitive, int source, Affine transform, boolean mirrored, double[] weights) {
        int at = vertexCount++ * Mesh.STRIDE;
        double[] local = new double[3];
        primitive.position(source, weights, local);
        for (int axis = 0; axis < 3; axis++) {
            vertices[at + Mesh.POSITION + axis] = model.checked(transform.apply(axis, local));
        }
        if (!isFlat(primitive)) {
            primitive.normal(source, weights, local);
            double sign = mirrored ? -1 : 1;
            setNormal(
                    at,
                    sign * transform.applyToNormal(0, local),
                    sign * transform.applyToNormal(1, local),
                    sign * transform.applyToNormal(2, local));
        }
        for (int i = 0; i < 2 && primitive.uvs().length > 0; i++) {
            float value = primitive.uvs()[source * 2 + i];
            vertices[at + Mesh.UV + i] = Float.isFinite(value) ? value : 0;
        }
        Arrays.fill(vertices, at + Mesh.COLOR, at + Mesh.COLOR + 4, 1);
        for (int i = 0; i < 4 && primitive.colors().length > 0; i++) {
            float value = primitive.colors()[source * 4 + i];
            vertices[at + Mesh.COLOR + i] = value < 1 ? Math.max(value, 0) : 1;
        }
    }

    /** Gives a triangle's own normal to those of its corners that have none; one with no area faces up. */
    private void supplyNormals(int firstIndex) {
        int a = indices[firstIndex] * Mesh.STRIDE;
        int b = indices[firstIndex + 1] * Mesh.STRIDE;
        int c = indices[firstIndex + 2] * Mesh.STRIDE;
        for (int corner = 0; corner < 3; corner++) {
            int at = indices[firstIndex + corner] * Mesh.STRIDE;
            if (!hasNormal(at)) {
                setNormal(at, cross(a, b, c, 1, 2), cross(a, b, c, 2, 0), cross(a, b, c, 0, 1));
            }
            if (!hasNormal(at)) {
                setNormal(at, 0, 1, 0);
            }
        }
    }

    private double cross(int a, int b, int c, int u, int v) {
        return ((double) vertices[b + u] - vertices[a + u]) * ((double) vertices[c + v] - vertices[a + v])
                - ((double) vertices[b + v] - vertices[a + v]) * ((double) vertices[c + u] - vertices[a + u]);
    }

    private boolean hasNormal(int at) {
        return vertices[at + Mesh.NORMAL] != 0
                || vertices[at + Mesh.NORMAL + 1] != 0
                || vertices[at + Mesh.NORMAL + 2] != 0;
    }

    private void setNormal(int at, double x, double y, double z) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length > 1e-100 && Double.isFinite(length)) {
            vertices[at + Mesh.NORMAL] = (float) (x / length);
            vertices[at + Mesh.NORMAL + 1] = (float) (y / length);
            vertices[at + Mesh.NORMAL + 2] = (float) (z / length);
        }
    }
}
