package dev.brume.benchmarks.cull;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.volume.CullTree;
import dev.brume.runtime.cull.CullMethod;
import dev.brume.runtime.cull.Culler;

/** The ways of culling a baked level that are compared. */
enum Contender {
    BRUME,
    BRUME_OBB,
    BRUME_FOG,

    /** Is given another grid each frame, and so can reuse nothing. */
    BRUME_NEW_FOG,

    LOOK_UP,
    JOML,
    JOML_TREE,
    GDX;

    Flight.Side on(Level level) {
        CullTree tree = level.bounds().tree();
        return switch (this) {
            case BRUME -> new BrumeSide(new Culler(level));
            case BRUME_OBB -> new BrumeSide(new Culler(level), CullMethod.TREE_OBB);
            case BRUME_FOG, BRUME_NEW_FOG, LOOK_UP -> underFog(level);
            case JOML -> new JomlFlat(tree.boxes(0), tree.count());
            case JOML_TREE -> new JomlTree(tree);
            case GDX -> new GdxFlat(tree.boxes(0), tree.count());
        };
    }

    private Flight.Side underFog(Level level) {
        Exploration exploration = new Exploration(level.fog().width());
        BitGrid fog = exploration.grid();
        return switch (this) {
            case LOOK_UP -> exploration.before(new FogLookUp(level, fog));
            case BRUME_FOG -> exploration.before(new BrumeSide(new Culler(level), CullMethod.TREE, fog));
            default -> new BrumeSide(new Culler(level), CullMethod.TREE, fog, fog.copy());
        };
    }
}
