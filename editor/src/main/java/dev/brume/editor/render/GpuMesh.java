package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.prop.Props;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** A mesh in GPU memory. It is drawn where it is, or once for each transform in an instance buffer. */
final class GpuMesh {
    private static final int FIRST_ROW_ATTRIBUTE = 4;

    private final GL3 gl;
    private final int vertexArray;
    private final int vertices;
    private final int indices;
    private final List<Mesh.Part> parts;

    GpuMesh(GL3 gl, Mesh mesh) {
        this.gl = gl;
        parts = mesh.parts();
        vertexArray = GlNames.create(gl::glGenVertexArrays);
        vertices = GlNames.create(gl::glGenBuffers);
        indices = GlNames.create(gl::glGenBuffers);
        gl.glBindVertexArray(vertexArray);
        gl.glBindBuffer(GL3.GL_ARRAY_BUFFER, vertices);
        gl.glBufferData(
                GL3.GL_ARRAY_BUFFER,
                4L * mesh.vertices().length,
                FloatBuffer.wrap(mesh.vertices()),
                GL3.GL_STATIC_DRAW);
        gl.glBindBuffer(GL3.GL_ELEMENT_ARRAY_BUFFER, indices);
        gl.glBufferData(
                GL3.GL_ELEMENT_ARRAY_BUFFER,
                4L * mesh.indices().length,
                IntBuffer.wrap(mesh.indices()),
                GL3.GL_STATIC_DRAW);
        attribute(0, 3, Mesh.STRIDE, Mesh.POSITION);
        attribute(1, 3, Mesh.STRIDE, Mesh.NORMAL);
        attribute(2, 2, Mesh.STRIDE, Mesh.UV);
        attribute(3, 4, Mesh.STRIDE, Mesh.COLOR);
    }

    List<Mesh.Part> parts() {
        return parts;
    }

    /** Binds the mesh, to be placed by the transforms of {@code instanceBuffer} from the one at {@code first}. */
    void bind(int instanceBuffer, int first) {
        gl.glBindVertexArray(vertexArray);
        gl.glBindBuffer(GL3.GL_ARRAY_BUFFER, instanceBuffer);
        for (int row = 0; row < 3; row++) {
            attribute(
                    FIRST_ROW_ATTRIBUTE + row,
                    4,
                    Props.TRANSFORM_FLOATS,
                    (long) first * Props.TRANSFORM_FLOATS + 4L * row);
            gl.glVertexAttribDivisor(FIRST_ROW_ATTRIBUTE + row, 1);
        }
    }

    void draw(Mesh.Part part, int instances) {
        gl.glDrawElementsInstanced(
                GL3.GL_TRIANGLES, part.indexCount(), GL3.GL_UNSIGNED_INT, 4L * part.firstIndex(), instances);
    }

    void dispose() {
        GlNames.delete(gl::glDeleteVertexArrays, vertexArray);
        GlNames.delete(gl::glDeleteBuffers, vertices, indices);
    }

    private void attribute(int index, int floats, int strideFloats, long offsetFloats) {
        gl.glEnableVertexAttribArray(index);
        gl.glVertexAttribPointer(index, floats, GL3.GL_FLOAT, false, 4 * strideFloats, 4 * offsetFloats);
    }
}
