package dev.brume.formats.mesh;

import dev.brume.formats.Limits;
import java.util.List;

/**
 * Interleaved vertices and counter-clockwise triangles, in runs of one material. The arrays are shared, not copied:
 * do not change them.
 */
public final class Mesh {
    /** Floats in a vertex. */
    public static final int STRIDE = 12;

    /** Where a vertex has its x, y and z. */
    public static final int POSITION = 0;

    /** Where a vertex has its unit normal. */
    public static final int NORMAL = 3;

    /** Where a vertex has its u and v. */
    public static final int UV = 6;

    /** Where a vertex has its linear red, green, blue and alpha. */
    public static final int COLOR = 8;

    private final float[] vertices;
    private final int[] indices;
    private final List<Part> parts;

    /** A run of indices that is drawn with one material. */
    public record Part(Material material, int firstIndex, int indexCount) {}

    /** Wraps the arrays, after checking that every index and part is in range. */
    public Mesh(float[] vertices, int[] indices, List<Part> parts) {
        if (vertices.length % STRIDE != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException(vertices.length + " floats and " + indices.length
                    + " indices are not whole vertices and triangles");
        }
        for (int index : indices) {
            Limits.checkRange("a vertex index", index, 0, vertices.length / STRIDE - 1);
        }
        for (Part part : parts) {
            Limits.checkRange("a part's first index", part.firstIndex(), 0, indices.length);
            Limits.checkRange("a part's index count", part.indexCount(), 0, indices.length - part.firstIndex());
        }
        this.vertices = vertices;
        this.indices = indices;
        this.parts = List.copyOf(parts);
    }

    /** Returns the vertices, {@link #STRIDE} floats each. */
    public float[] vertices() {
        return vertices;
    }

    /** Returns the vertex numbers, three a triangle. */
    public int[] indices() {
        return indices;
    }

    /** Returns the runs of one material, in drawing order. */
    public List<Part> parts() {
        return parts;
    }

    /** Returns the number of vertices. */
    public int vertexCount() {
        return vertices.length / STRIDE;
    }

    /** Returns the number of triangles. */
    public int triangleCount() {
        return indices.length / 3;
    }
}
