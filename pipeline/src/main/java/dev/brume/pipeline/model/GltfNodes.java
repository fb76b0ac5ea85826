package dev.brume.pipeline.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A glTF file's nodes, checked to be a forest and put in order, each after its parent. */
final class GltfNodes {
    private final GltfValue root;
    private final GltfValue all;
    private final List<GltfValue> sources = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final int[] places;

    GltfNodes(GltfValue root) {
        this.root = root;
        all = root.get("nodes");
        places = new int[all.size()];
        Arrays.fill(places, Node.NONE);
        boolean[] isChild = new boolean[places.length];
        for (GltfValue node : all.items()) {
            for (GltfValue child : node.get("children").items()) {
                if (isChild[child.indexIn(all)]) {
                    throw child.in(all).error("is a child twice over, but nodes must form a tree with no cycle");
                }
                isChild[child.count()] = true;
            }
        }
        for (int index = 0; index < places.length; index++) {
            if (!isChild[index]) {
                add(index, Node.NONE);
            }
        }
        for (int parent = 0; parent < sources.size(); parent++) {
            for (GltfValue child : sources.get(parent).get("children").items()) {
                add(child.count(), parent);
            }
        }
        for (int index = 0; index < places.length; index++) {
            if (places[index] == Node.NONE) {
                throw all.item(index).error("is in or below a cycle of nodes that are each other's children");
            }
        }
    }

    List<Node> nodes() {
        return nodes;
    }

    GltfValue source(int place) {
        return sources.get(place);
    }

    /** Returns the place in {@link #nodes} of the node that a number in the file refers to. */
    int placeOf(GltfValue reference) {
        return places[reference.indexIn(all)];
    }

    /** Returns the places of the nodes with a mesh in the default scene: the first, if none is named. */
    List<Integer> drawn() {
        boolean[] shown = new boolean[places.length];
        GltfValue scenes = root.get("scenes");
        if (scenes.size() == 0) {
            Arrays.fill(shown, true);
        } else {
            GltfValue scene = root.get("scene").exists() ? root.get("scene").in(scenes) : scenes.item(0);
            for (GltfValue top : scene.get("nodes").items()) {
                shown[placeOf(top)] = true;
            }
        }
        List<Integer> drawn = new ArrayList<>();
        for (int place = 0; place < shown.length; place++) {
            int parent = nodes.get(place).parent();
            shown[place] |= parent != Node.NONE && shown[parent];
            if (shown[place] && source(place).get("mesh").exists()) {
                drawn.add(place);
            }
        }
        return drawn;
    }

    private void add(int index, int parent) {
        GltfValue node = all.item(index);
        GltfValue weights = node.get("weights");
        if (!weights.exists() && node.get("mesh").exists()) {
            weights = node.get("mesh").in(root.get("meshes")).get("weights");
        }
        GltfValue matrix = node.get("matrix");
        places[index] = nodes.size();
        sources.add(node);
        nodes.add(new Node(
                node.get("name").text(""),
                parent,
                matrix.exists() ? Affine.ofColumns(matrix.numbersOr(new double[16])) : null,
                node.get("translation").numbersOr(0, 0, 0),
                Track.normalise(node.get("rotation").numbersOr(0, 0, 0, 1)),
                node.get("scale").numbersOr(1, 1, 1),
                weights.numbers()));
    }
}
