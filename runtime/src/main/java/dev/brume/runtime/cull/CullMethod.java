package dev.brume.runtime.cull;

/**
 * How props are tested against a frustum. No method drops a prop that can be seen; they differ in time, and in how many
 * props they keep that cannot be. Hidden props, fog and draw distances apply under every method.
 */
public enum CullMethod {
    /** Keeps everything, wherever the camera looks. */
    NONE(true, false),

    /** Tests every prop's bounding sphere. */
    SPHERE(false, false),

    /** Tests every prop's axis-aligned box. */
    AABB(false, true),

    /** Tests every prop's oriented box. */
    OBB(false, false),

    /** Keeps the same props as {@link #AABB}, but accepts and rejects whole groups at once. The default. */
    TREE(true, true),

    /** As {@link #TREE}, and then tests the oriented box of each prop at the edge of the view. */
    TREE_OBB(true, true);

    final boolean usesTree;
    final boolean usesBox;

    CullMethod(boolean usesTree, boolean usesBox) {
        this.usesTree = usesTree;
        this.usesBox = usesBox;
    }
}
