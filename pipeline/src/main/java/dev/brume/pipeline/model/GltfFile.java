package dev.brume.pipeline.model;

import dev.brume.formats.FormatException;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The container of a glTF or GLB model: its JSON, the extensions that it needs, and the bytes of its buffers. */
final class GltfFile {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int GLB_HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;

    /** With those named KHR_materials_*, which only change shading. */
    private static final Set<String> READABLE_EXTENSIONS =
            Set.of("KHR_mesh_quantization", "KHR_texture_transform", "EXT_mesh_gpu_instancing", "KHR_lights_punctual");

    private final ModelFolder folder;
    private final GltfValue root;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Map<Path, byte[]> bufferFiles = new HashMap<>();
    private @Nullable ByteBuffer binaryChunk;
    private long bytesRead;

    GltfFile(ModelFolder folder) throws IOException {
        this.folder = folder;
        ByteBuffer bytes = ByteBuffer.wrap(ModelFolder.readAll(folder.model())).order(ByteOrder.LITTLE_ENDIAN);
        bytesRead = bytes.limit();
        boolean binary = bytes.limit() >= 4 && bytes.getInt(0) == GLB_MAGIC;
        root = new GltfValue(folder, "", parse(binary ? unpack(bytes) : bytes));
        String version = root.get("asset").get("version").text("");
        if (!version.startsWith("2.")) {
            throw folder.error("has asset.version " + ModelFolder.quoted(version) + "; export it as glTF 2.0");
        }
        for (GltfValue required : root.get("extensionsRequired").items()) {
            String name = required.text("");
            if (!READABLE_EXTENSIONS.contains(name) && !name.startsWith("KHR_materials_")) {
                throw refusal(name);
            }
        }
    }

    GltfValue root() {
        return root;
    }

    /** Returns how many bytes the files opened so far really hold. */
    long bytesRead() {
        return bytesRead;
    }

    FormatException refusal(String extension) {
        String kind = extension.contains("draco") ? "Draco" : extension.contains("meshopt") ? "meshopt" : "";
        return folder.error(
                kind.isEmpty()
                        ? "requires the extension " + ModelFolder.quoted(extension)
                                + ", which Brume cannot read; export it without that extension"
                        : "uses " + kind + " compression (" + ModelFolder.quoted(extension)
                                + "), which Brume cannot read; export it without compression");
    }

    /** Returns the bytes of a buffer view. */
    ByteBuffer bytesOf(GltfValue view) throws IOException {
        int index = view.get("buffer").indexIn(root.get("buffers"));
        GltfValue description = root.get("buffers").item(index);
        for (String meshopt : new String[] {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
            if (view.extension(meshopt).exists() && !description.get("uri").exists()) {
                throw refusal(meshopt);
            }
        }
        ByteBuffer buffer = buffers.get(index);
        if (buffer == null) {
            buffer = load(description, index);
            buffers.put(index, buffer);
        }
        int offset = view.get("byteOffset").count(0);
        int length = view.get("byteLength").count();
        if ((long) offset + length > buffer.limit()) {
            throw view.error(
                    "ends at byte " + ((long) offset + length) + ", but its buffer has only " + buffer.limit());
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the bytes in a {@code data:} URI, or null for any other URI. */
    static byte @Nullable [] embedded(GltfValue uri) {
        String text = uri.text("");
        if (!text.regionMatches(true, 0, "data:", 0, 5)) {
            return null;
        }
        int start = text.indexOf(";base64,");
        try {
            if (start >= 0) {
                return Base64.getMimeDecoder().decode(text.substring(start + ";base64,".length()));
            }
        } catch (IllegalArgumentException e) {
            throw uri.error("has damaged base64 data");
        }
        throw uri.error("is a data: URI that is not base64");
    }

    /** Returns the file that a relative URI names. Exporters that forget to escape a {@code %} are common. */
    @Nullable
    Path find(String uri) {
        String name;
        try {
            name = URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            name = uri;
        }
        Path file = folder.find(folder.model(), name);
        return file != null || name.equals(uri) ? file : folder.find(folder.model(), uri);
    }

    private ByteBuffer load(GltfValue buffer, int index) throws IOException {
        GltfValue uri = buffer.get("uri");
        if (!uri.exists()) {
            if (index != 0 || binaryChunk == null) {
                throw uri.error("is missing, and there is no binary chunk for it");
            }
            return binaryChunk;
        }
        byte[] embedded = embedded(uri);
        if (embedded != null) {
            return ByteBuffer.wrap(embedded);
        }
        String name = uri.text("");
        if (!ModelFolder.isRelative(name)) {
            throw uri.error("is " + ModelFolder.quoted(name) + ", but Brume opens only relative paths and data: URIs");
        }
        Path file = find(name);
        if (file == null) {
            throw uri.error("names " + ModelFolder.quoted(name) + ", which is missing; keep it with the model");
        }
        // Buffers are copied into baked levels, and nothing in one shows that it is not some private file.
        if (!ModelFiles.hasExtension(file, ".bin", ".glbin", ".glbuf")) {
            throw uri.error("names " + ModelFolder.quoted(name) + ", but a buffer's name must end with .bin");
        }
        folder.use(file);
        byte[] bytes = bufferFiles.get(file);
        if (bytes == null) {
            bytes = ModelFolder.readAll(file);
            bufferFiles.put(file, bytes);
            bytesRead += bytes.length;
        }
        return ByteBuffer.wrap(bytes);
    }

    /** Keeps a GLB's binary chunk and returns its JSON chunk. */
    private ByteBuffer unpack(ByteBuffer glb) {
        long length = glb.limit() < GLB_HEADER_BYTES ? GLB_HEADER_BYTES : Integer.toUnsignedLong(glb.getInt(8));
        if (length > glb.limit()) {
            throw folder.error("is cut short: it has " + glb.limit() + " of " + length + " bytes");
        }
        if (glb.getInt(4) != 2) {
            throw folder.error("is GLB version " + glb.getInt(4) + "; export it as glTF 2.0");
        }
        ByteBuffer json = null;
        int at = GLB_HEADER_BYTES;
        while (at + CHUNK_HEADER_BYTES <= length) {
            int size = glb.getInt(at);
            if (size < 0 || size > length - at - CHUNK_HEADER_BYTES) {
                throw folder.error("is damaged: the chunk at byte " + at + " runs past the end");
            }
            ByteBuffer chunk = glb.slice(at + CHUNK_HEADER_BYTES, size);
            if (glb.getInt(at + 4) == JSON_CHUNK && json == null) {
                json = chunk;
            } else if (glb.getInt(at + 4) == BINARY_CHUNK && binaryChunk == null) {
                binaryChunk = chunk;
            }
            at += CHUNK_HEADER_BYTES + size;
        }
        if (json == null) {
            throw folder.error("is damaged: it has no JSON chunk");
        }
        return json;
    }

    private JsonValue parse(ByteBuffer bytes) {
        // Some exporters pad a GLB's JSON with zero bytes.
        int length = bytes.limit();
        while (length > 0 && bytes.get(length - 1) == 0) {
            length--;
        }
        return JsonInput.read(
                folder.model().toString(),
                new ByteArrayInputStream(bytes.array(), bytes.arrayOffset(), length),
                in -> in.value(""));
    }
}
