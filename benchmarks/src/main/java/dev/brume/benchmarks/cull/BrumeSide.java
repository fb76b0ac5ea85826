package dev.brume.benchmarks.cull;

import dev.brume.formats.grid.BitGrid;
import dev.brume.runtime.cull.CullMethod;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.VisibleProps;

/** Culls as a game that uses Brume does. */
final class BrumeSide implements Flight.Side {
    private final Culler culler;
    private final BitGrid[] grids;
    private final Frustum frustum = new Frustum();
    private final VisibleProps visible = new VisibleProps();
    private int frame;

    /** Culls with each of the fog grids in turn, or with none. */
    BrumeSide(Culler culler, CullMethod method, BitGrid... grids) {
        this.culler = culler;
        this.grids = grids;
        culler.setMethod(method);
    }

    BrumeSide(Culler culler) {
        this(culler, CullMethod.TREE);
    }

    @Override
    public int cull(float[] viewProjection) {
        frustum.set(viewProjection, Depth.MINUS_ONE_TO_ONE);
        if (grids.length == 0) {
            culler.cull(frustum, visible);
        } else {
            culler.cull(frustum, grids[frame++ % grids.length], visible);
        }
        return visible.count();
    }

    @Override
    public int id(int index) {
        return visible.handle(index);
    }
}
