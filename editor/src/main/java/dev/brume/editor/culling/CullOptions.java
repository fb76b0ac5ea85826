package dev.brume.editor.culling;

import dev.brume.runtime.cull.CullMethod;

/**
 * How props are culled, and what of it is drawn.
 *
 * @param fogAware whether props that stand wholly on unexplored ground are dropped
 * @param ghosts whether the props that a frozen camera culls still show, faintly
 * @param volumes whether the volumes that the method tests are outlined
 * @param treeLevels how many levels of the tree's nodes are outlined
 */
public record CullOptions(CullMethod method, boolean fogAware, boolean ghosts, boolean volumes, int treeLevels) {
    /** What a game does unless it says otherwise. */
    public static final CullOptions DEFAULTS = new CullOptions(CullMethod.TREE, false, true, false, 0);

    public CullOptions withMethod(CullMethod method) {
        return new CullOptions(method, fogAware, ghosts, volumes, treeLevels);
    }

    public CullOptions withFogAware(boolean fogAware) {
        return new CullOptions(method, fogAware, ghosts, volumes, treeLevels);
    }

    public CullOptions withGhosts(boolean ghosts) {
        return new CullOptions(method, fogAware, ghosts, volumes, treeLevels);
    }

    public CullOptions withVolumes(boolean volumes) {
        return new CullOptions(method, fogAware, ghosts, volumes, treeLevels);
    }

    public CullOptions withTreeLevels(int treeLevels) {
        return new CullOptions(method, fogAware, ghosts, volumes, treeLevels);
    }

    /** Returns what designers call a method. */
    public static String titleOf(CullMethod method) {
        return switch (method) {
            case NONE -> "None";
            case SPHERE -> "Sphere";
            case AABB -> "AABB";
            case OBB -> "OBB";
            case TREE -> "Tree";
            case TREE_OBB -> "Tree, then OBB";
        };
    }
}
