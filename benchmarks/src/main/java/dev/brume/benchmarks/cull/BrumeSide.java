package dev.brume.benchmarks.cull;

import dev.brume.formats.grid.BitGrid;
import dev.brume.runtime.cull.CullMethod;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.VisibleProps;
import org.jspecify.annotations.Nullable;

/** Culls as a game that uses Brume does. */
final class BrumeSide implements Flight.Side {
    private final Culler culler;
    private final @Nullable BitGrid fog;
    private final Frustum frustum = new Frustum();
    private final VisibleProps visible = new VisibleProps();

    BrumeSide(Culler culler, CullMethod method, @Nullable BitGrid fog) {
        this.culler = culler;
        this.fog = fog;
        culler.setMethod(method);
    }

    BrumeSide(Culler culler) {
        this(culler, CullMethod.TREE, null);
    }

    @Override
    public int cull(float[] viewProjection) {
        frustum.set(viewProjection, Depth.MINUS_ONE_TO_ONE);
        if (fog == null) {
            culler.cull(frustum, visible);
        } else {
            culler.cull(frustum, fog, visible);
        }
        return visible.count();
    }

    @Override
    public int id(int index) {
        return visible.handle(index);
    }
}
