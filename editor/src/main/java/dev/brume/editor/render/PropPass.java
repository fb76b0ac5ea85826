package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.formats.mesh.Material;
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

/** Draws props with one instanced call for each part of each model in view. */
final class PropPass {
    private final GL3 gl;
    private final LiveLevel level;
    private final Map<Integer, GpuMesh> meshes = new HashMap<>();
    private final InstanceBatches batches = new InstanceBatches();
    private final int instances;

    PropPass(GL3 gl, LiveLevel level) {
        this.gl = gl;
        this.level = level;
        instances = GlNames.create(gl::glGenBuffers);
    }

    void draw(MeshPainter painter, PropsInView props) {
        painter.program().define("surface", Surface.OBJECT);
        props.forEach((culler, list) -> drawList(painter, culler, list, true));
    }

    /** Draws props faintly. One that is already in the picture fails the depth test, and so is left as it is. */
    void drawCulled(MeshPainter painter, PropsInView props) {
        painter.program().define("surface", Surface.CULLED);
        gl.glDepthFunc(GL3.GL_LESS);
        props.forEach((culler, list) -> drawList(painter, culler, list, false));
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

    private void drawList(MeshPainter painter, Culler culler, PropList props, boolean solid) {
        batches.group(culler, props);
        upload(batches.transforms(), batches.instanceCount());
        gl.glDepthMask(solid);
        drawBatches(painter, false);
        // See-through parts come last and leave depth alone, so that they hide nothing behind them.
        gl.glDepthMask(false);
        drawBatches(painter, true);
        gl.glDepthMask(true);
        gl.glFrontFace(GL3.GL_CCW);
    }

    private void drawBatches(MeshPainter painter, boolean blended) {
        for (int batch = 0; batch < batches.count(); batch++) {
            GpuMesh mesh = mesh(batches.model(batch));
            for (Mesh.Part part : mesh.parts()) {
                if ((part.material().alphaMode() == Material.AlphaMode.BLEND) == blended) {
                    gl.glFrontFace(batches.isMirrored(batch) ? GL3.GL_CW : GL3.GL_CCW);
                    mesh.bind(instances, batches.first(batch));
                    painter.draw(mesh, part, batches.size(batch));
                }
            }
        }
    }

    private void upload(FloatBuffer transforms, int count) {
        gl.glBindBuffer(GL3.GL_ARRAY_BUFFER, instances);
        gl.glBufferData(GL3.GL_ARRAY_BUFFER, 4L * Props.TRANSFORM_FLOATS * count, transforms, GL3.GL_STREAM_DRAW);
    }

    private GpuMesh mesh(int model) {
        return meshes.computeIfAbsent(model, unused -> new GpuMesh(gl, level.mesh(model)));
    }
}
