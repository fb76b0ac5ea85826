package dev.brume.runtime.cull;

import dev.brume.formats.volume.Aabb;

/** Receives the nodes of a culler's tree, parents first, for a debug view. */
@FunctionalInterface
public interface NodeVisitor {
    /** Receives a node at a depth, 0 for the root, and returns whether to visit its children. */
    boolean visit(int depth, Aabb box);
}
