package dev.brume.pipeline.model;

import static dev.brume.pipeline.model.Primitive.ABSENT;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The faces of an OBJ file that share a node and a material, gathered into a primitive. */
final class ObjBatch {
    private final ObjVertices source;
    private final Map<Corner, Integer> numbers = new HashMap<>();
    private final FloatList positions = new FloatList();
    private final FloatList normals = new FloatList();
    private final FloatList uvs = new FloatList();
    private final FloatList colors = new FloatList();
    private int[] triangles = new int[12];
    private int size;

    /** Places in the file's lists; the last two are -1 where a face gives none. */
    record Corner(int position, int uv, int normal) {
        @Override
        public int hashCode() {
            // The three often rise together, which crowds the hash that records have by default.
            return (position * 0x9E3779B1 + uv) * 0x85EBCA6B + normal;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Corner that && position == that.position && uv == that.uv && normal == that.normal;
        }
    }

    /** All that a file's {@code v}, {@code vt} and {@code vn} lines have listed. Colours are linear, with alpha. */
    record ObjVertices(FloatList positions, FloatList colors, FloatList uvs, FloatList normals) {}

    ObjBatch(ObjVertices source) {
        this.source = source;
    }

    void addTriangleCorner(Corner corner) {
        triangles = size == triangles.length ? Arrays.copyOf(triangles, size * 2) : triangles;
        triangles[size++] = addVertex(corner);
    }

    /** Returns the number of a vertex, adding it if it is new. */
    int addVertex(Corner corner) {
        Integer known = numbers.putIfAbsent(corner, numbers.size());
        if (known != null) {
            return known;
        }
        positions.add(source.positions, corner.position * 3, 3);
        colors.add(source.colors, corner.position * 4, 4);
        if (corner.normal >= 0) {
            normals.add(source.normals, corner.normal * 3, 3);
        }
        uvs.add(corner.uv < 0 ? 0 : source.uvs.get(corner.uv * 2));
        uvs.add(corner.uv < 0 ? 0 : source.uvs.get(corner.uv * 2 + 1));
        return numbers.size() - 1;
    }

    Primitive toPrimitive(MtlReader materials, String materialName) throws IOException {
        MtlReader.Entry entry = materials.entry(materialName);
        float[] mapped = uvs.toArray();
        entry.transform(mapped);
        return new Primitive(
                materials.material(entry),
                Arrays.copyOf(triangles, size),
                positions.toArray(),
                normals.toArray(),
                mapped,
                colors.toArray(),
                ABSENT,
                ABSENT,
                List.of(),
                List.of());
    }
}
