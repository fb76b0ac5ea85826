package dev.brume.benchmarks.cull;

import dev.brume.formats.level.Level;
import dev.brume.formats.volume.CullTree;
import dev.brume.runtime.cull.CullMethod;
import dev.brume.runtime.cull.Culler;

/** The ways of culling a baked level that are compared. */
enum Contender {
    BRUME,
    BRUME_OBB,
    BRUME_FOG,
    LOOK_UP,
    JOML,
    JOML_TREE,
    GDX;

    Flight.Side on(Level level) {
        CullTree tree = level.bounds().tree();
        int side = level.fog().width();
        return switch (this) {
            case BRUME -> new BrumeSide(new Culler(level));
            case BRUME_OBB -> new BrumeSide(new Culler(level), CullMethod.TREE_OBB, null);
            case BRUME_FOG -> new BrumeSide(new Culler(level), CullMethod.TREE, FogLookUp.explore(side));
            case LOOK_UP -> new FogLookUp(level, FogLookUp.explore(side));
            case JOML -> new JomlFlat(tree.boxes(0), tree.count());
            case JOML_TREE -> new JomlTree(tree);
            case GDX -> new GdxFlat(tree.boxes(0), tree.count());
        };
    }
}
