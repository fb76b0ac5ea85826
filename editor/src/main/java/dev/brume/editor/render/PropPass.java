package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.formats.mesh.Material.AlphaMode;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.prop.Props;
import dev.brume.pipeline.bake.BakedProp;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.InstanceBatches;
import dev.brume.runtime.cull.PropList;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Draws props with one instanced call for each part of each model in view. */
final class PropPass {
    private final GL3 gl;
    private final LiveLevel level;
    private final Map<Integer, GpuMesh> meshes = new HashMap<>();
    private final InstanceBatches batches = new InstanceBatches();
    private final int instances;
    private boolean skippedParts;

    PropPass(GL3 gl, LiveLevel level) {
        this.gl = gl;
        this.level = level;
        instances = GlNames.create(gl::glGenBuffers);
    }

    /** Draws the opaque parts of props, then the terrain, whose pixels behind them are never shaded, then the rest. */
    void draw(MeshPainter painter, PropsInView props, Runnable terrain) {
        painter.program().define("surface", Surface.OBJECT);
        skippedParts = false;
        props.forEach((culler, list) -> drawList(painter, culler, list, AlphaMode.BLEND::equals));
        painter.uncounted(terrain);
        if (skippedParts) {
            // See-through parts leave depth alone, so that they hide nothing behind them.
            painter.program().define("surface", Surface.OBJECT);
            gl.glDepthMask(false);
            props.forEach((culler, list) -> drawList(painter, culler, list, mode -> mode != AlphaMode.BLEND));
            gl.glDepthMask(true);
        }
    }

    /** Draws props faintly. One that is already in the picture fails the depth test, and so is left as it is. */
    void drawCulled(MeshPainter painter, PropsInView props) {
        painter.program().define("surface", Surface.CULLED);
        gl.glDepthFunc(GL3.GL_LESS);
        gl.glDepthMask(false);
        props.forEach((culler, list) -> drawList(painter, culler, list, mode -> false));
        gl.glDepthMask(true);
        gl.glDepthFunc(GL3.GL_LEQUAL);
    }

    void drawGhosts(MeshPainter painter, List<Prop> ghosts) {
        painter.program().define("surface", Surface.GHOST);
        for (Prop ghost : ghosts) {
            Placement at = ghost.placement();
            gl.glFrontFace(at.scaleX() * at.scaleY() * at.scaleZ() < 0 ? GL3.GL_CW : GL3.GL_CCW);
            for (BakedProp baked : level.preview(ghost)) {
                upload(FloatBuffer.wrap(baked.transform()), 1);
                GpuMesh mesh = mesh(baked.model());
                mesh.bind(instances, 0);
                mesh.parts().forEach(part -> painter.draw(mesh, part, 1));
            }
        }
        gl.glFrontFace(GL3.GL_CCW);
    }

    void dispose() {
        meshes.values().forEach(GpuMesh::dispose);
        GlNames.delete(gl::glDeleteBuffers, instances);
    }

    private void drawList(MeshPainter painter, Culler culler, PropList props, Predicate<AlphaMode> skipped) {
        batches.group(culler, props);
        upload(batches.transforms(), batches.instanceCount());
        for (int batch = 0; batch < batches.count(); batch++) {
            GpuMesh mesh = mesh(batches.model(batch));
            gl.glFrontFace(batches.isMirrored(batch) ? GL3.GL_CW : GL3.GL_CCW);
            mesh.bind(instances, batches.first(batch));
            for (Mesh.Part part : mesh.parts()) {
                if (skipped.test(part.material().alphaMode())) {
                    skippedParts = true;
                } else {
                    painter.draw(mesh, part, batches.size(batch));
                }
            }
        }
        gl.glFrontFace(GL3.GL_CCW);
    }

    private void upload(FloatBuffer transforms, int count) {
        gl.glBindBuffer(GL3.GL_ARRAY_BUFFER, instances);
        gl.glBufferData(GL3.GL_ARRAY_BUFFER, 4L * Props.TRANSFORM_FLOATS * count, transforms, GL3.GL_STREAM_DRAW);
    }

    private GpuMesh mesh(int model) {
        return meshes.computeIfAbsent(model, unused -> new GpuMesh(gl, level.mesh(model)));
    }
}
