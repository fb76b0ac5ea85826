package dev.brume.pipeline.model;

import dev.brume.formats.FormatException;
import dev.brume.formats.mesh.Mesh;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A model as its file describes it. Immutable. {@link ModelLibrary} gives its volumes and footprints. */
public final class Model {
    private final ModelFolder folder;
    private final Scene scene;

    Model(ModelFolder folder, Scene scene) {
        this.folder = folder;
        this.scene = scene;
    }

    /** Returns the file that was read. */
    public Path file() {
        return folder.model();
    }

    /** Returns the absolute paths of the model's file and then of its buffers, material libraries and images. */
    public List<Path> files() {
        return folder.usedFiles();
    }

    /** Returns the highest folder that a path to one of its {@link #files} passes through. */
    public Path root() {
        return folder.root();
    }

    /** Returns the absolute paths of the files that it names, but that are absent or unusable. */
    public List<Path> missingFiles() {
        return folder.missingFiles();
    }

    /** Returns one line for each thing that had to be left out. */
    public List<String> warnings() {
        return folder.warnings();
    }

    /** Returns the bytes of each texture by its name in meshes, which follows from those bytes. Do not change them. */
    public Map<String, byte[]> images() {
        return folder.images();
    }

    /** Returns the names of the nodes that draw something, themselves or below them, parents first. */
    public List<String> nodeNames() {
        List<Node> nodes = scene.nodes();
        boolean[] draws = new boolean[nodes.size()];
        for (Piece piece : scene.pieces()) {
            for (int node = piece.node();
                    node != Node.NONE && !draws[node];
                    node = nodes.get(node).parent()) {
                draws[node] = true;
            }
        }
        Set<String> names = new LinkedHashSet<>();
        for (int node = 0; node < draws.length; node++) {
            if (draws[node] && !nodes.get(node).name().isEmpty()) {
                names.add(nodes.get(node).name());
            }
        }
        return List.copyOf(names);
    }

    /**
     * Returns all of the model at rest as one mesh.
     *
     * @throws FormatException if its transforms put a vertex impossibly far away
     */
    public Mesh flatten() {
        return new Flattener(this).flatten(scene.pieces());
    }

    Scene scene() {
        return scene;
    }

    /** Returns a coordinate as a float, after checking that volumes can be fitted around it. */
    float checked(double coordinate) {
        if (!(Math.abs(coordinate) <= 1e12)) {
            throw folder.error("has a vertex over 1e12 units from its origin; check its positions and transforms");
        }
        return (float) coordinate;
    }

    FormatException error(String problem) {
        return folder.error(problem);
    }
}
