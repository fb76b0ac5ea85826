package dev.brume.pipeline.model;

import java.util.Collection;
import java.util.List;

/**
 * What every model format is read into.
 *
 * @param nodes each after its parent
 * @param clips the tracks of each animation
 */
record Scene(List<Node> nodes, List<Piece> pieces, List<List<Track>> clips) {
    /** Returns for each node whether it, or one above it, has one of the names. */
    boolean[] within(Collection<String> names) {
        boolean[] within = new boolean[nodes.size()];
        for (int i = 0; i < within.length; i++) {
            Node node = nodes.get(i);
            within[i] = names.contains(node.name()) || (node.parent() != Node.NONE && within[node.parent()]);
        }
        return within;
    }
}
