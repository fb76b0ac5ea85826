package dev.brume.pipeline.model;

import dev.brume.formats.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the default scene of a glTF 2.0 or GLB file, with its skins, instances and clips. */
final class GltfReader {
    /** Each drawing of a primitive, and each joint of one, costs memory however little it draws. */
    private static final int NUMBERS_PER_PIECE = 48;

    private final ModelFolder folder;
    private final GltfFile file;
    private final GltfValue root;
    private final GltfAccessors accessors;
    private final GltfMaterials materials;
    private final GltfNodes nodes;
    private final Map<Integer, List<GltfPrimitive>> countedMeshes = new HashMap<>();
    private final Map<GltfPrimitive, Primitive> decoded = new HashMap<>();

    GltfReader(ModelFolder folder) throws IOException {
        this.folder = folder;
        file = new GltfFile(folder);
        root = file.root();
        accessors = new GltfAccessors(file);
        materials = new GltfMaterials(file);
        nodes = new GltfNodes(root);
    }

    Scene read() throws IOException {
        List<Integer> drawn = nodes.drawn();
        checkSize(drawn);
        List<Piece> pieces = new ArrayList<>();
        for (int node : drawn) {
            addPieces(node, pieces);
        }
        List<List<Track>> clips = new ArrayList<>();
        for (GltfValue animation : root.get("animations").items()) {
            clips.add(clip(animation));
        }
        materials.useOtherImages();
        return new Scene(nodes.nodes(), pieces, clips);
    }

    /** Refuses too large a model from its counts alone. */
    private void checkSize(List<Integer> drawn) {
        double triangles = 0;
        double points = 0;
        for (int node : drawn) {
            double copies = instanceCount(nodes.source(node));
            for (GltfPrimitive primitive : primitivesOf(nodes.source(node))) {
                triangles += copies * primitive.triangleCount();
                points += copies * primitive.pointCount();
            }
        }
        if (Math.max(triangles, points) > Limits.MAX_TRIANGLES) {
            throw folder.error(String.format(
                    Locale.ROOT,
                    "has %,d %s, but the limit is %,d",
                    (long) Math.max(triangles, points),
                    triangles >= points ? "triangles" : "points and line ends",
                    Limits.MAX_TRIANGLES));
        }
    }

    private List<GltfPrimitive> primitivesOf(GltfValue node) {
        int mesh = node.get("mesh").indexIn(root.get("meshes"));
        List<GltfPrimitive> primitives = countedMeshes.get(mesh);
        if (primitives == null) {
            primitives = new ArrayList<>();
            for (GltfValue source :
                    root.get("meshes").item(mesh).get("primitives").items()) {
                GltfPrimitive primitive = new GltfPrimitive(file, accessors, source);
                if (primitive.triangleCount() > 0 || primitive.pointCount() > 0) {
                    primitives.add(primitive);
                }
            }
            countedMeshes.put(mesh, primitives);
        }
        return primitives;
    }

    private void addPieces(int node, List<Piece> pieces) throws IOException {
        GltfValue source = nodes.source(node);
        List<Piece.Joint> skin =
                source.get("skin").exists() ? joints(source.get("skin").in(root.get("skins"))) : List.of();
        for (GltfPrimitive counted : primitivesOf(source)) {
            Primitive primitive = decoded.get(counted);
            if (primitive == null) {
                primitive = counted.read(materials);
                decoded.put(counted, primitive);
            }
            accessors.reserve(source, NUMBERS_PER_PIECE * ((long) instanceCount(source) + skin.size()));
            if (skin.isEmpty() || primitive.joints().length == 0) {
                for (Affine instance : instances(source)) {
                    pieces.add(Piece.rigid(node, primitive, instance));
                }
            } else {
                checkJoints(primitive, skin.size(), source);
                pieces.add(new Piece(node, primitive, skin));
            }
        }
    }

    private static void checkJoints(Primitive primitive, int jointCount, GltfValue node) {
        for (int at = 0; at < primitive.joints().length; at++) {
            float joint = primitive.joints()[at];
            if (primitive.jointWeights()[at] != 0 && (joint < 0 || joint >= jointCount)) {
                throw node.error("has a vertex on joint " + (long) joint + ", but its skin has only " + jointCount);
            }
        }
    }

    private List<Piece.Joint> joints(GltfValue skin) throws IOException {
        GltfValue bindings = skin.get("inverseBindMatrices");
        float[] matrices = elements(bindings, 16, skin.get("joints").size());
        List<Piece.Joint> joints = new ArrayList<>();
        for (GltfValue joint : skin.get("joints").items()) {
            Affine binding = bindings.exists()
                    ? Affine.ofColumns(element(matrices, joints.size(), new double[16]))
                    : Affine.IDENTITY;
            joints.add(new Piece.Joint(nodes.placeOf(joint), binding));
        }
        return joints;
    }

    private static GltfValue instancing(GltfValue node, String attribute) {
        return node.extension("EXT_mesh_gpu_instancing").get("attributes").get(attribute);
    }

    private int instanceCount(GltfValue node) {
        for (String attribute : List.of("TRANSLATION", "ROTATION", "SCALE")) {
            if (instancing(node, attribute).exists()) {
                return accessors.count(instancing(node, attribute));
            }
        }
        return 1;
    }

    private List<Affine> instances(GltfValue node) throws IOException {
        int count = instanceCount(node);
        float[] translations = elements(instancing(node, "TRANSLATION"), 3, count);
        float[] rotations = elements(instancing(node, "ROTATION"), 4, count);
        float[] scales = elements(instancing(node, "SCALE"), 3, count);
        List<Affine> instances = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            instances.add(Affine.of(
                    element(translations, i, 0, 0, 0),
                    Track.normalise(element(rotations, i, 0, 0, 0, 1)),
                    element(scales, i, 1, 1, 1)));
        }
        return instances;
    }

    /** Reads an optional accessor that must have at least {@code count} elements. */
    private float[] elements(GltfValue reference, int width, int count) throws IOException {
        if (reference.exists() && accessors.count(reference) < count) {
            throw reference.error("has " + accessors.count(reference) + " elements, but " + count + " are needed");
        }
        return reference.exists() ? accessors.finiteFloats(reference, width) : Primitive.ABSENT;
    }

    /** Writes one element over {@code fallback}, unless the values are absent, and returns it. */
    private static double[] element(float[] values, int index, double... fallback) {
        for (int i = 0; i < fallback.length && values.length > 0; i++) {
            fallback[i] = values[index * fallback.length + i];
        }
        return fallback;
    }

    private List<Track> clip(GltfValue animation) throws IOException {
        List<Track> tracks = new ArrayList<>();
        for (GltfValue channel : animation.get("channels").items()) {
            GltfValue target = channel.get("target");
            for (Track.Property property : Track.Property.values()) {
                if (target.get("node").exists()
                        && property.name().equalsIgnoreCase(target.get("path").text(""))) {
                    GltfValue sampler = channel.get("sampler").in(animation.get("samplers"));
                    tracks.add(track(nodes.placeOf(target.get("node")), property, sampler));
                }
            }
        }
        return tracks;
    }

    private Track track(int node, Track.Property property, GltfValue sampler) throws IOException {
        boolean weights = property == Track.Property.WEIGHTS;
        Track.Interpolation interpolation = sampler.get("interpolation").oneOf(Track.Interpolation.LINEAR);
        float[] times = accessors.finiteFloats(sampler.get("input"), 1);
        accessors.reserve(sampler, times.length);
        for (int key = 1; key < times.length; key++) {
            if (times[key] < times[key - 1]) {
                throw sampler.error("has keyframe " + key + " earlier than the one before it");
            }
        }
        GltfValue output = sampler.get("output");
        long needed = times.length * (interpolation == Track.Interpolation.CUBICSPLINE ? 3L : 1L);
        int found = accessors.count(output);
        if (needed == 0 || (weights ? found % needed != 0 : found != needed)) {
            throw sampler.error("has " + found + " values for " + times.length + " keyframes");
        }
        int width = weights ? 1 : nodes.nodes().get(node).valueOf(property).length;
        return new Track(node, property, interpolation, times, accessors.finiteFloats(output, width));
    }
}
