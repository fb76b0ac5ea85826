package dev.brume.pipeline.export;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.mesh.Mesh;
import dev.brume.pipeline.model.ImageKind;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a binary glTF file of one scene. The header needs every length first, so meshes and nodes are asked for twice,
 * once to be measured and once to be written, and never held all together.
 */
public final class GlbWriter {
    /** The format allows twice this, but readers keep a file in one array. */
    private static final long MOST_BYTES = Integer.MAX_VALUE;

    private static final int VERTEX_TARGET = 34962;
    private static final int INDEX_TARGET = 34963;

    private final GlbMaterials materials;
    private final List<JsonFields> meshes = new ArrayList<>();
    private final List<JsonFields> accessors = new ArrayList<>();
    private final List<JsonFields> views = new ArrayList<>();
    private final List<Supplier<byte[]>> contents = new ArrayList<>();
    private long bufferLength;

    /** Starts a file whose textures come from {@code images}, which gives a PNG or a JPEG for a path. */
    public GlbWriter(Function<String, byte[]> images) {
        materials = new GlbMaterials(path -> {
            byte[] bytes = images.apply(path);
            contents.add(() -> bytes);
            return new JsonFields()
                    .put("bufferView", addView(new JsonFields(), bytes.length))
                    .put("mimeType", ImageKind.of(bytes) == ImageKind.JPEG ? "image/jpeg" : "image/png");
        });
    }

    /**
     * Adds a mesh, and returns its number, or null if it has no triangles. Normals that are all zero are left out,
     * which means flat shading.
     *
     * @param source gives an equal mesh each time
     */
    public @Nullable Integer addMesh(String name, Supplier<Mesh> source) {
        GlbMesh mesh = new GlbMesh(source.get());
        if (mesh.isEmpty()) {
            return null;
        }
        JsonFields interleaved = new JsonFields().put("target", VERTEX_TARGET).put("byteStride", mesh.stride());
        int vertices = addView(interleaved, mesh.vertexBytes());
        int indices = addView(new JsonFields().put("target", INDEX_TARGET), mesh.indexBytes());
        contents.add(() -> mesh.encode(source.get()));
        meshes.add(new JsonFields()
                .put("name", name)
                .put("primitives", mesh.primitives(vertices, indices, accessors, materials::numberOf)));
        return meshes.size() - 1;
    }

    /**
     * Writes the file.
     *
     * @param scene the glTF scene, which lists its root nodes
     * @param nodes the glTF nodes, of which there is at least one
     * @throws IOException also if the file would be over 2 GB; nothing is written then
     */
    public void write(JsonFields scene, int nodeCount, IntFunction<JsonFields> nodes, OutputStream out)
            throws IOException {
        JsonFields document = new JsonFields()
                .put("asset", new JsonFields().put("version", "2.0").put("generator", "Brume"))
                .put("scene", 0)
                .put("scenes", List.of(scene))
                .put("nodes", JsonLists.streamed(nodeCount, nodes))
                .list("meshes", meshes, JsonFields::onOneLine)
                .list("accessors", accessors, JsonFields::onOneLine)
                .list("bufferViews", views, JsonFields::onOneLine)
                .put("buffers", views.isEmpty() ? null : List.of(new JsonFields().put("byteLength", bufferLength)));
        materials.addTo(document);
        Counter text = new Counter();
        JsonOutput.write(document, text);
        int padding = padding(text.length);
        long total = 20 + text.length + padding + (views.isEmpty() ? 0 : 8 + bufferLength);
        if (total > MOST_BYTES) {
            throw new IOException("it would take " + (total >> 20) + " MB, but a GLB file may take at most 2 GB");
        }
        out.write("glTF".getBytes(StandardCharsets.US_ASCII));
        writeNumber(2, out);
        writeNumber(total, out);
        startChunk("JSON", text.length + padding, out);
        JsonOutput.write(document, out);
        out.write(" ".repeat(padding).getBytes(StandardCharsets.US_ASCII));
        if (!views.isEmpty()) {
            startChunk("BIN\0", bufferLength, out);
        }
        for (Supplier<byte[]> content : contents) {
            byte[] bytes = content.get();
            out.write(bytes);
            out.write(new byte[padding(bytes.length)]);
        }
    }

    private int addView(JsonFields view, int length) {
        views.add(view.put("buffer", 0).put("byteOffset", bufferLength).put("byteLength", length));
        bufferLength += (long) length + padding(length);
        return views.size() - 1;
    }

    private static int padding(long length) {
        return (int) (-length & 3);
    }

    private static void startChunk(String type, long length, OutputStream out) throws IOException {
        writeNumber(length, out);
        out.write(type.getBytes(StandardCharsets.US_ASCII));
    }

    private static void writeNumber(long number, OutputStream out) throws IOException {
        out.write(ByteBuffer.allocate(Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt((int) number)
                .array());
    }

    private static final class Counter extends OutputStream {
        long length;

        @Override
        public void write(int oneByte) {
            length++;
        }

        @Override
        public void write(byte[] bytes, int offset, int count) {
            length += count;
        }
    }
}
