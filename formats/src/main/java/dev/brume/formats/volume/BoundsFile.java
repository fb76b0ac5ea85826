package dev.brume.formats.volume;

import dev.brume.formats.Limits;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads and writes {@code .bounds} files, as {@code docs/formats/bounds.md} describes them. */
public final class BoundsFile {
    private static final BinaryFormat FORMAT = new BinaryFormat("BBND", 1, "bounds file");
    private static final int MODEL_BYTES = 25 * Double.BYTES;
    private static final int BOX_BYTES = Boxes.FLOATS * Float.BYTES;
    private static final int MAX_CHUNKS_A_SIDE = Limits.MAX_TILES / Bounds.CHUNK_TILES;

    private BoundsFile() {}

    /** Returns the file's bytes. They are not compressed: floats shrink too little to pay for the slower load. */
    public static byte[] write(Bounds bounds) {
        CullTree tree = bounds.tree();
        long boxes = bounds.terrainChunkCount() + tree.count() + tree.count() / (CullTree.WIDTH - 1) + 16L;
        BinaryWriter out =
                new BinaryWriter(boxes * BOX_BYTES + (long) bounds.models().size() * MODEL_BYTES);
        out.putInt(bounds.models().size());
        bounds.models().forEach(volumes -> putVolumes(out, volumes));
        out.putInt(bounds.terrainChunkCount()).putFloats(bounds.terrainChunkBoxes());
        out.putInt(tree.count());
        for (int level = 0; level <= tree.rootLevel(); level++) {
            out.putFloats(Arrays.copyOf(tree.boxes(level), tree.count(level) * Boxes.FLOATS));
        }
        return FORMAT.write(out, false);
    }

    /**
     * Decodes a file, checking every box and that each node fits its children.
     *
     * @throws dev.brume.formats.FormatException if it is damaged, of another kind or of a newer version
     */
    public static Bounds read(String fileName, byte[] bytes) {
        return FORMAT.read(fileName, bytes, in -> {
            int modelCount = in.getCount("the number of models", Integer.MAX_VALUE, MODEL_BYTES);
            List<Volumes> models = new ArrayList<>(modelCount);
            for (int model = 0; model < modelCount; model++) {
                models.add(in.section("model " + model, MODEL_BYTES).readAll(BoundsFile::getVolumes));
            }
            int chunks = in.getInt("the number of terrain chunks", 0, MAX_CHUNKS_A_SIDE * MAX_CHUNKS_A_SIDE);
            float[] chunkBoxes = in.getFloats(chunks * Boxes.FLOATS);
            return new Bounds(models, getTree(in), chunkBoxes);
        });
    }

    private static CullTree getTree(BinaryReader in) {
        int props = in.getInt("the number of props", 0, Limits.MAX_PROPS);
        CullTree tree = CullTree.inOrder(in.getFloats(props * Boxes.FLOATS));
        for (int level = 1; level <= tree.rootLevel(); level++) {
            float[] stored = in.getFloats(tree.count(level) * Boxes.FLOATS);
            float[] expected = tree.boxes(level);
            for (int i = 0; i < stored.length; i++) {
                if (stored[i] != expected[i]) {
                    throw in.error("node " + i / Boxes.FLOATS + " of tree level " + level
                            + " is not the box around its children");
                }
            }
        }
        return tree;
    }

    private static void putVolumes(BinaryWriter out, Volumes volumes) {
        putPoints(
                out,
                volumes.aabb().min(),
                volumes.aabb().max(),
                volumes.sphere().center());
        out.putDouble(volumes.sphere().radius());
        Obb obb = volumes.obb();
        putPoints(out, obb.center(), obb.halfExtents(), obb.axisX(), obb.axisY(), obb.axisZ());
    }

    private static Volumes getVolumes(BinaryReader in) {
        return new Volumes(
                new Aabb(getPoint(in), getPoint(in)),
                new Sphere(getPoint(in), in.getDouble()),
                new Obb(getPoint(in), getPoint(in), getPoint(in), getPoint(in), getPoint(in)));
    }

    private static void putPoints(BinaryWriter out, Vec3... points) {
        for (Vec3 point : points) {
            out.putDouble(point.x()).putDouble(point.y()).putDouble(point.z());
        }
    }

    private static Vec3 getPoint(BinaryReader in) {
        return new Vec3(in.getDouble(), in.getDouble(), in.getDouble());
    }
}
