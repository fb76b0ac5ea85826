package dev.brume.editor.render;

import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.VisibleChunks;
import dev.brume.runtime.cull.VisibleProps;
import org.joml.Matrix4dc;

/** What the runtime's cullers leave of a level for one camera. */
final class InView {
    final VisibleProps props = new VisibleProps();
    final VisibleChunks chunks = new VisibleChunks();

    private final Frustum frustum = new Frustum();

    void cull(LiveLevel level, Matrix4dc viewProjection) {
        frustum.set(viewProjection.get(new double[16]), Depth.MINUS_ONE_TO_ONE);
        level.culler().cull(frustum, props);
        level.terrainCuller().cull(frustum, chunks);
    }
}
