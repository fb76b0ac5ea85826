package dev.brume.samples.art;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** Writes solids as a binary glTF file with a node for each. Normals are left out, which means flat shading. */
final class GlbFile {
    private static final String DOCUMENT = """
            {"asset":{"version":"2.0","generator":"Brume samples"},"scene":0,"scenes":[{"nodes":%s}],"nodes":[%s],\
            "meshes":[%s],"materials":[{"pbrMetallicRoughness":{"metallicFactor":0}}],"accessors":[%s],\
            "bufferViews":[{"buffer":0,"byteLength":%5$s,"byteStride":24,"target":34962}],"buffers":[{"byteLength":%5$s}]}\
            """;
    private static final String MESH = """
            {"primitives":[{"attributes":{"POSITION":%s,"COLOR_0":%s},"material":0}]}\
            """;
    private static final String ACCESSOR = """
            {"bufferView":0,"byteOffset":%s,"componentType":5126,"count":%s,"type":"VEC3"%s}\
            """;

    private GlbFile() {}

    static byte[] write(SortedMap<String, Solid> solids) {
        ByteArrayOutputStream binary = new ByteArrayOutputStream();
        List<String> nodes = new ArrayList<>();
        List<String> meshes = new ArrayList<>();
        List<String> accessors = new ArrayList<>();
        for (Map.Entry<String, Solid> solid : solids.entrySet()) {
            float[] vertices = solid.getValue().vertices();
            int count = vertices.length / Solid.STRIDE;
            nodes.add("{\"name\":" + new Gson().toJson(solid.getKey()) + ",\"mesh\":" + meshes.size() + "}");
            meshes.add(MESH.formatted(accessors.size(), accessors.size() + 1));
            accessors.add(ACCESSOR.formatted(
                    binary.size(), count, ",\"min\":" + extreme(vertices, -1) + ",\"max\":" + extreme(vertices, 1)));
            accessors.add(ACCESSOR.formatted(binary.size() + 12, count, ""));
            ByteBuffer bytes = ByteBuffer.allocate(4 * vertices.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(vertices);
            binary.writeBytes(bytes.array());
        }
        String json = DOCUMENT.formatted(
                IntStream.range(0, nodes.size()).boxed().toList(),
                String.join(",", nodes),
                String.join(",", meshes),
                String.join(",", accessors),
                binary.size());
        byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file = ByteBuffer.allocate(28 + text.length + binary.size()).order(ByteOrder.LITTLE_ENDIAN);
        file.put(tag("glTF")).putInt(2).putInt(file.capacity());
        file.putInt(text.length).put(tag("JSON")).put(text);
        file.putInt(binary.size()).put(tag("BIN\0")).put(binary.toByteArray());
        return file.array();
    }

    private static byte[] tag(String letters) {
        return letters.getBytes(StandardCharsets.US_ASCII);
    }

    /** Returns the greatest coordinates for a sign of 1, and the least for -1. */
    private static List<Float> extreme(float[] vertices, int sign) {
        List<Float> best = new ArrayList<>(List.of(vertices[0], vertices[1], vertices[2]));
        for (int i = 0; i < vertices.length; i++) {
            int axis = i % Solid.STRIDE;
            if (axis < 3 && sign * vertices[i] > sign * best.get(axis)) {
                best.set(axis, vertices[i]);
            }
        }
        return best;
    }
}
