package dev.brume.pipeline.model;

import java.util.List;

/** Where each node is, and its morph weights, at one moment. */
final class Pose {
    private static final int PROPERTIES = Track.Property.values().length;

    private final List<Node> nodes;
    private final double[][] animated;
    private final Affine[] world;

    /** Poses the nodes at {@code time}, approached from {@code since}, with no keyframe strictly between the two. */
    Pose(List<Node> nodes, List<Track> clip, double since, double time) {
        this.nodes = nodes;
        animated = new double[nodes.size() * PROPERTIES][];
        for (Track track : clip) {
            animated[slot(track.node(), track.property())] = track.valueAt(since, time);
        }
        world = new Affine[nodes.size()];
        for (int i = 0; i < world.length; i++) {
            Node node = nodes.get(i);
            Affine local = node.matrix();
            if (local == null) {
                local = Affine.of(
                        valueOf(i, Track.Property.TRANSLATION),
                        valueOf(i, Track.Property.ROTATION),
                        valueOf(i, Track.Property.SCALE));
            }
            world[i] = node.parent() == Node.NONE ? local : world[node.parent()].after(local);
        }
    }

    static Pose atRest(List<Node> nodes) {
        return new Pose(nodes, List.of(), 0, 0);
    }

    /** Returns a different small number for each property of each node. */
    @SuppressWarnings("EnumOrdinal") // The number is never stored.
    static int slot(int node, Track.Property property) {
        return node * PROPERTIES + property.ordinal();
    }

    Affine world(int node) {
        return world[node];
    }

    double[] weights(int node) {
        return valueOf(node, Track.Property.WEIGHTS);
    }

    private double[] valueOf(int node, Track.Property property) {
        double[] value = animated[slot(node, property)];
        return value != null ? value : nodes.get(node).valueOf(property);
    }
}
