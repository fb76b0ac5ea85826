package dev.brume.samples.art;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.pipeline.export.GlbWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** Writes solids as a binary glTF file with a node for each. Normals are left out, which means flat shading. */
final class GlbFile {
    private GlbFile() {}

    static byte[] write(SortedMap<String, Solid> solids) {
        GlbWriter glb = new GlbWriter(noImage -> new byte[0]);
        List<JsonFields> nodes = new ArrayList<>();
        solids.forEach((name, solid) ->
                nodes.add(new JsonFields().put("name", name).put("mesh", glb.addMesh(name, () -> meshOf(solid)))));
        JsonFields scene = new JsonFields()
                .put("nodes", IntStream.range(0, nodes.size()).boxed().toList());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            glb.write(scene, nodes.size(), nodes::get, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Mesh meshOf(Solid solid) {
        float[] corners = solid.vertices();
        int count = corners.length / Solid.STRIDE;
        float[] vertices = new float[count * Mesh.STRIDE];
        for (int i = 0; i < count; i++) {
            System.arraycopy(corners, i * Solid.STRIDE, vertices, i * Mesh.STRIDE + Mesh.POSITION, 3);
            System.arraycopy(corners, i * Solid.STRIDE + 3, vertices, i * Mesh.STRIDE + Mesh.COLOR, 3);
            vertices[i * Mesh.STRIDE + Mesh.COLOR + 3] = 1;
        }
        return new Mesh(
                vertices, IntStream.range(0, count).toArray(), List.of(new Mesh.Part(Material.PLAIN, 0, count)));
    }
}
