package dev.brume.pipeline.model;

import dev.brume.formats.mesh.Mesh;
import dev.brume.pipeline.map.ModelSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.joml.Vector3d;

/** Writes small glTF files. JSON is given with single quotes. */
final class TestGltf {
    /** A one-pixel PNG. */
    static final byte[] PNG = Base64.getDecoder()
            .decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==");

    private final List<String> buffers = new ArrayList<>();
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    /** Adds an accessor of floats and returns its number. */
    int floats(String type, double... values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        for (double value : values) {
            bytes.putFloat((float) value);
        }
        int width = type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : type.charAt(3) - '0';
        return accessor(
                "'componentType':5126,'type':'%s','count':%s".formatted(type, values.length / width), bytes.array());
    }

    int accessor(String fields, byte... bytes) {
        accessors.add("{'bufferView':%s,%s}".formatted(views.size(), fields));
        views.add("{'buffer':%s,'byteLength':%s}".formatted(buffers.size(), bytes.length));
        buffers.add("{'byteLength':%s,'uri':'data:application/octet-stream;base64,%s'}"
                .formatted(bytes.length, Base64.getEncoder().encodeToString(bytes)));
        return accessors.size() - 1;
    }

    String text(String members) {
        return "{'asset':{'version':'2.0'},'buffers':%s,'bufferViews':%s,'accessors':%s,%s}"
                .formatted(buffers, views, accessors, members);
    }

    Path write(Path folder, String members) throws IOException {
        return save(folder, text(members));
    }

    static Path save(Path folder, String text) throws IOException {
        return Files.writeString(folder.resolve("a.gltf"), text.replace('\'', '"'));
    }

    static ModelPart whole(Path file) {
        return new ModelLibrary().variant(file, ModelSettings.DEFAULTS).parts().get(0);
    }

    /** Returns three numbers of a vertex, starting at one of {@link Mesh}'s offsets. */
    static Vector3d attribute(Mesh mesh, int vertex, int offset) {
        int at = vertex * Mesh.STRIDE + offset;
        return new Vector3d(mesh.vertices()[at], mesh.vertices()[at + 1], mesh.vertices()[at + 2]);
    }

    static List<Vector3d> positions(Mesh mesh) {
        List<Vector3d> positions = new ArrayList<>();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            positions.add(attribute(mesh, vertex, Mesh.POSITION));
        }
        return positions;
    }

    /** Returns the direction that a triangle's winding faces, with its area as length. */
    static Vector3d facing(Mesh mesh, int triangle) {
        Vector3d a = attribute(mesh, mesh.indices()[triangle * 3], Mesh.POSITION);
        Vector3d b = attribute(mesh, mesh.indices()[triangle * 3 + 1], Mesh.POSITION);
        Vector3d c = attribute(mesh, mesh.indices()[triangle * 3 + 2], Mesh.POSITION);
        return b.sub(a).cross(c.sub(a)).div(2);
    }
}
