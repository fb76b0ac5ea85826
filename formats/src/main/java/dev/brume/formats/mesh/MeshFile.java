package dev.brume.formats.mesh;

import dev.brume.formats.Limits;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import dev.brume.formats.mesh.Material.AlphaMode;
import dev.brume.formats.mesh.Material.Texture;
import dev.brume.formats.mesh.Material.Wrap;
import java.util.ArrayList;
import java.util.List;

/** The {@code .mesh} format: a model's vertices and indices as a GPU takes them, and its materials. */
public final class MeshFile {
    /** What a mesh file's name ends with. */
    public static final String SUFFIX = ".mesh";

    private static final BinaryFormat FORMAT = new BinaryFormat("BMSH", 1, "mesh file");
    private static final int MAX_INDICES = Limits.MAX_TRIANGLES * 3;

    // A choice is stored as its place in one of these lists.
    private static final List<AlphaMode> ALPHA_MODES = List.of(AlphaMode.OPAQUE, AlphaMode.MASK, AlphaMode.BLEND);
    private static final List<Wrap> WRAPS = List.of(Wrap.REPEAT, Wrap.CLAMP, Wrap.MIRROR);
    private static final List<Boolean> FLAGS = List.of(false, true);

    private MeshFile() {}

    /** Returns a file that holds a mesh. */
    public static byte[] write(Mesh mesh) {
        BinaryWriter out = new BinaryWriter(4L * mesh.vertices().length + 4L * mesh.indices().length + 4096);
        out.putInt(mesh.vertexCount())
                .putInt(mesh.indices().length)
                .putInt(mesh.parts().size());
        out.putFloats(mesh.vertices()).putInts(mesh.indices());
        for (Mesh.Part part : mesh.parts()) {
            out.putInt(part.firstIndex()).putInt(part.indexCount());
            writeMaterial(part.material(), out);
        }
        return FORMAT.write(out, false);
    }

    /**
     * Reads a file. The names of its textures are as stored: relative to the file's folder.
     *
     * @throws dev.brume.formats.FormatException if the file is damaged, or newer than this library
     */
    public static Mesh read(String fileName, byte[] bytes) {
        return FORMAT.read(fileName, bytes, in -> {
            int vertexCount = in.getInt("the number of vertices", 0, MAX_INDICES);
            int indexCount = in.getInt("the number of indices", 0, MAX_INDICES);
            int partCount = in.getInt("the number of parts", 0, Limits.MAX_TRIANGLES);
            float[] vertices = in.getFloats(vertexCount * Mesh.STRIDE);
            int[] indices = in.getInts(indexCount);
            List<Mesh.Part> parts = new ArrayList<>();
            for (int i = 0; i < partCount; i++) {
                int first = in.getInt();
                int count = in.getInt();
                parts.add(new Mesh.Part(readMaterial(in), first, count));
            }
            return new Mesh(vertices, indices, parts);
        });
    }

    private static void writeMaterial(Material material, BinaryWriter out) {
        Texture texture = material.texture();
        out.putFloat(material.red()).putFloat(material.green()).putFloat(material.blue());
        out.putFloat(material.alpha()).putFloat(material.alphaCutoff());
        out.putByte(ALPHA_MODES.indexOf(material.alphaMode()));
        out.putByte(FLAGS.indexOf(material.doubleSided())).putByte(FLAGS.indexOf(texture != null));
        if (texture != null) {
            out.putString(texture.image());
            out.putByte(WRAPS.indexOf(texture.wrapU())).putByte(WRAPS.indexOf(texture.wrapV()));
            out.putByte(FLAGS.indexOf(texture.pixelated()));
        }
    }

    private static Material readMaterial(BinaryReader in) {
        float[] values = in.getFloats(5);
        AlphaMode alphaMode = readChoice(in, "an alpha mode", ALPHA_MODES);
        boolean doubleSided = readChoice(in, "a material's flag", FLAGS);
        Texture texture = readChoice(in, "a material's flag", FLAGS)
                ? new Texture(
                        in.getString(),
                        readChoice(in, "a texture's wrap", WRAPS),
                        readChoice(in, "a texture's wrap", WRAPS),
                        readChoice(in, "a texture's flag", FLAGS))
                : null;
        return new Material(values[0], values[1], values[2], values[3], texture, alphaMode, values[4], doubleSided);
    }

    private static <T> T readChoice(BinaryReader in, String name, List<T> choices) {
        return choices.get(Limits.checkRange(name, in.getByte(), 0, choices.size() - 1));
    }
}
