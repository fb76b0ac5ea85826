package dev.brume.pipeline.export;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** How a mesh lies in a GLB's buffer: the attributes that it needs, interleaved, then indices for each material. */
final class GlbMesh {
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;

    private final List<Attribute> attributes = new ArrayList<>();
    private final Map<Material, Integer> indexCounts = new LinkedHashMap<>();
    private final List<Double> min = new ArrayList<>();
    private final List<Double> max = new ArrayList<>();
    private final int vertexCount;

    private enum Attribute {
        POSITION(Mesh.POSITION, 3),
        NORMAL(Mesh.NORMAL, 3),
        TEXCOORD_0(Mesh.UV, 2),
        COLOR_0(Mesh.COLOR, 4);

        final int offset;
        final int floats;

        Attribute(int offset, int floats) {
            this.offset = offset;
            this.floats = floats;
        }
    }

    /** Measures a mesh, and keeps nothing of its vertices. */
    GlbMesh(Mesh mesh) {
        vertexCount = mesh.vertexCount();
        mesh.parts().stream()
                .filter(part -> part.indexCount() > 0)
                .forEach(part -> indexCounts.merge(part.material(), part.indexCount(), Integer::sum));
        attributes.add(Attribute.POSITION);
        if (!isAll(mesh, Attribute.NORMAL, 0)) {
            attributes.add(Attribute.NORMAL);
        }
        if (indexCounts.keySet().stream().anyMatch(material -> material.texture() != null)) {
            attributes.add(Attribute.TEXCOORD_0);
        }
        if (!isAll(mesh, Attribute.COLOR_0, 1)) {
            attributes.add(Attribute.COLOR_0);
        }
        for (int axis = 0; axis < 3; axis++) {
            DoubleSummaryStatistics range = new DoubleSummaryStatistics();
            for (int at = Mesh.POSITION + axis; at < mesh.vertices().length; at += Mesh.STRIDE) {
                range.accept(mesh.vertices()[at]);
            }
            min.add(range.getMin());
            max.add(range.getMax());
        }
    }

    boolean isEmpty() {
        return indexCounts.isEmpty();
    }

    int stride() {
        return attributes.stream()
                .mapToInt(attribute -> Float.BYTES * attribute.floats)
                .sum();
    }

    int vertexBytes() {
        return vertexCount * stride();
    }

    int indexBytes() {
        return indexCounts.values().stream()
                .mapToInt(count -> count * indexSize())
                .sum();
    }

    /** Adds its accessors to a file's, and returns its primitives. */
    List<JsonFields> primitives(
            int vertexView, int indexView, List<JsonFields> accessors, ToIntFunction<Material> materials) {
        JsonFields byName = new JsonFields();
        int offset = 0;
        for (Attribute attribute : attributes) {
            JsonFields accessor = accessor(vertexView, offset, FLOAT, vertexCount, "VEC" + attribute.floats);
            byName.put(attribute.name(), accessors.size());
            accessors.add(
                    attribute == Attribute.POSITION ? accessor.put("min", min).put("max", max) : accessor);
            offset += Float.BYTES * attribute.floats;
        }
        List<JsonFields> primitives = new ArrayList<>();
        int indexType = indexSize() == Short.BYTES ? UNSIGNED_SHORT : UNSIGNED_INT;
        offset = 0;
        for (Map.Entry<Material, Integer> run : indexCounts.entrySet()) {
            primitives.add(new JsonFields()
                    .put("attributes", byName)
                    .put("indices", accessors.size())
                    .put("material", materials.applyAsInt(run.getKey())));
            accessors.add(accessor(indexView, offset, indexType, run.getValue(), "SCALAR"));
            offset += run.getValue() * indexSize();
        }
        return primitives;
    }

    /** Returns the vertices and then the indices of the mesh that was measured. */
    byte[] encode(Mesh mesh) {
        ByteBuffer bytes = ByteBuffer.allocate(vertexBytes() + indexBytes()).order(ByteOrder.LITTLE_ENDIAN);
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            for (Attribute attribute : attributes) {
                for (int i = 0; i < attribute.floats; i++) {
                    bytes.putFloat(mesh.vertices()[vertex * Mesh.STRIDE + attribute.offset + i]);
                }
            }
        }
        Map<Material, List<Mesh.Part>> parts =
                mesh.parts().stream().collect(Collectors.groupingBy(Mesh.Part::material));
        for (Material material : indexCounts.keySet()) {
            parts.getOrDefault(material, List.of()).forEach(part -> putIndices(mesh, part, bytes));
        }
        return bytes.array();
    }

    private void putIndices(Mesh mesh, Mesh.Part part, ByteBuffer bytes) {
        for (int i = part.firstIndex(); i < part.firstIndex() + part.indexCount(); i++) {
            if (indexSize() == Short.BYTES) {
                bytes.putShort((short) mesh.indices()[i]);
            } else {
                bytes.putInt(mesh.indices()[i]);
            }
        }
    }

    /** The index 65535 restarts a primitive, so glTF forbids it among shorts. */
    private int indexSize() {
        return vertexCount <= 0xffff ? Short.BYTES : Integer.BYTES;
    }

    private static JsonFields accessor(int view, int offset, int componentType, int count, String type) {
        return new JsonFields()
                .put("bufferView", view)
                .number("byteOffset", offset, 0)
                .put("componentType", componentType)
                .put("count", count)
                .put("type", type);
    }

    private static boolean isAll(Mesh mesh, Attribute attribute, float value) {
        for (int at = attribute.offset; at < mesh.vertices().length; at += Mesh.STRIDE) {
            for (int i = 0; i < attribute.floats; i++) {
                if (mesh.vertices()[at + i] != value) {
                    return false;
                }
            }
        }
        return true;
    }
}
