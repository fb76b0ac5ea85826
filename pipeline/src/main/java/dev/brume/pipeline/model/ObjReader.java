package dev.brume.pipeline.model;

import dev.brume.formats.Limits;
import dev.brume.formats.mesh.Srgb;
import dev.brume.pipeline.model.ObjBatch.Corner;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a Wavefront OBJ file. Each object is a node, and each group a node below its object. */
final class ObjReader {
    private static final int MOST_VERTICES = 3 * Limits.MAX_TRIANGLES;

    private final ModelFolder folder;
    private final MtlReader materials;
    private final ObjBatch.ObjVertices listed =
            new ObjBatch.ObjVertices(new FloatList(), new FloatList(), new FloatList(), new FloatList());
    private final List<Node> nodes = new ArrayList<>(List.of(Node.unmoved("", Node.NONE)));
    private final Map<String, Integer> nodesByPath = new HashMap<>();
    private final Map<Key, ObjBatch> batches = new LinkedHashMap<>();
    private final Map<Kind, ObjBatch> currentBatches = new EnumMap<>(Kind.class);
    private int object;
    private int node;
    private String material = "";

    private enum Kind {
        WITH_NORMALS,
        FLAT,
        POINTS
    }

    private record Key(int node, String material, Kind kind) {}

    ObjReader(ModelFolder folder) {
        this.folder = folder;
        materials = new MtlReader(folder);
    }

    Scene read() throws IOException {
        if (Files.size(folder.model()) > 2L * Limits.MAX_TRIANGLES) {
            checkTriangleCount();
        }
        try (WavefrontLines line = new WavefrontLines(folder.model())) {
            while (line.next()) {
                read(line);
            }
        }
        List<Piece> pieces = new ArrayList<>();
        for (Map.Entry<Key, ObjBatch> batch : batches.entrySet()) {
            Primitive primitive = batch.getValue().toPrimitive(materials, batch.getKey().material);
            pieces.add(Piece.rigid(batch.getKey().node, primitive, Affine.IDENTITY));
        }
        return new Scene(nodes, pieces, List.of());
    }

    /** Goes once through a file that has room for too many triangles, at two bytes each, before building anything. */
    private void checkTriangleCount() throws IOException {
        try (WavefrontLines line = new WavefrontLines(folder.model())) {
            long triangles = 0;
            while (line.next()) {
                triangles += line.keyword().equals("f") ? line.count() - 2 : 0;
                if (triangles > Limits.MAX_TRIANGLES) {
                    throw line.error(String.format(
                            Locale.ROOT, "has more than the limit of %,d triangles", Limits.MAX_TRIANGLES));
                }
            }
        }
    }

    private void read(WavefrontLines line) {
        switch (line.keyword()) {
            case "v" -> readPosition(line);
            case "vt" -> {
                checkRoom(listed.uvs().size() / 2, line);
                listed.uvs().add(line.anyNumber(0));
                listed.uvs().add(line.count() > 1 ? line.anyNumber(1) : 0);
            }
            case "vn" -> {
                checkRoom(listed.normals().size() / 3, line);
                for (int axis = 0; axis < 3; axis++) {
                    listed.normals().add(line.anyNumber(axis));
                }
            }
            case "f" -> readFace(line);
            case "l", "p" -> {
                for (int i = 0; i < line.count(); i++) {
                    batch(Kind.POINTS).addVertex(new Corner(corner(line, i).position(), -1, -1));
                }
            }
            case "o" -> {
                object = child(0, line.rest(0));
                switchTo(object, material);
            }
            case "g" -> switchTo(child(object, line.rest(0)), material);
            case "usemtl" -> switchTo(node, line.rest(0));
            case "mtllib" -> materials.readLibraries(line);
            case "curv", "surf" ->
                folder.warn("has curves or curved surfaces, which are left out; export them as faces");
            default -> {}
        }
    }

    private void readPosition(WavefrontLines line) {
        checkRoom(listed.positions().size() / 3, line);
        for (int axis = 0; axis < 3; axis++) {
            listed.positions().add(line.number(axis));
        }
        boolean colored = line.count() >= 6;
        boolean inBytes = colored && Math.max(line.number(3), Math.max(line.number(4), line.number(5))) >= 2;
        for (int channel = 0; channel < 3; channel++) {
            listed.colors().add(colored ? Srgb.toLinear(line.number(3 + channel) / (inBytes ? 255.0 : 1)) : 1);
        }
        listed.colors().add(1);
    }

    private static void checkRoom(int count, WavefrontLines line) {
        if (count == MOST_VERTICES) {
            throw line.error(String.format(Locale.ROOT, "has more than the limit of %,d vertices", MOST_VERTICES));
        }
    }

    private void readFace(WavefrontLines line) {
        if (line.count() < 3) {
            throw line.error("a face needs at least 3 corners, but this has " + line.count());
        }
        if (line.count() > EarClipper.MOST_CORNERS) {
            throw line.error("a face has " + line.count() + " corners, but the limit is " + EarClipper.MOST_CORNERS
                    + "; export it as triangles");
        }
        Corner[] corners = new Corner[line.count()];
        float[] outline = new float[corners.length * 3];
        boolean hasNormals = true;
        for (int i = 0; i < corners.length; i++) {
            corners[i] = corner(line, i);
            hasNormals &= corners[i].normal() >= 0;
            for (int axis = 0; axis < 3; axis++) {
                outline[i * 3 + axis] = listed.positions().get(corners[i].position() * 3 + axis);
            }
        }
        ObjBatch batch = batch(hasNormals ? Kind.WITH_NORMALS : Kind.FLAT);
        for (int i : EarClipper.triangulate(outline)) {
            batch.addTriangleCorner(hasNormals ? corners[i] : new Corner(corners[i].position(), corners[i].uv(), -1));
        }
    }

    private Corner corner(WavefrontLines line, int index) {
        String[] parts = line.word(index).split("/", -1);
        return new Corner(
                place(parts[0], listed.positions().size() / 3, "vertex", line),
                parts.length < 2 || parts[1].isEmpty()
                        ? -1
                        : place(parts[1], listed.uvs().size() / 2, "texture coordinate", line),
                parts.length < 3 || parts[2].isEmpty()
                        ? -1
                        : place(parts[2], listed.normals().size() / 3, "normal", line));
    }

    /** Returns the place in a list of a number that counts from 1 at its start, or from -1 at its end. */
    private static int place(String text, int count, String what, WavefrontLines line) {
        try {
            int number = Integer.parseInt(text);
            int place = number < 0 ? count + number : number - 1;
            if (place < 0 || place >= count) {
                throw line.error("there is no " + what + " " + number + "; " + count + " come before this line");
            }
            return place;
        } catch (NumberFormatException e) {
            throw line.error(ModelFolder.quoted(text) + " is not the number of a " + what);
        }
    }

    private int child(int parent, String name) {
        Integer known = nodesByPath.putIfAbsent(parent + "/" + name, nodes.size());
        if (known != null) {
            return known;
        }
        nodes.add(Node.unmoved(name, parent));
        return nodes.size() - 1;
    }

    private void switchTo(int newNode, String newMaterial) {
        node = newNode;
        material = newMaterial;
        currentBatches.clear();
    }

    private ObjBatch batch(Kind kind) {
        ObjBatch batch = currentBatches.get(kind);
        if (batch == null) {
            batch = batches.computeIfAbsent(new Key(node, material, kind), key -> new ObjBatch(listed));
            currentBatches.put(kind, batch);
        }
        return batch;
    }
}
