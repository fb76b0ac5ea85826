package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLException;
import com.jogamp.opengl.util.glsl.ShaderUtil;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/** A linked pair of shaders, and its uniforms by name. */
final class Program {
    private static final String VERSION = "#version 330 core\n";

    private final GL3 gl;
    private final int id;
    private final Map<String, Integer> locations = new HashMap<>();
    private final float[] matrix = new float[16];

    Program(GL3 gl, String vertexSource, String fragmentSource) {
        this.gl = gl;
        id = gl.glCreateProgram();
        attach(GL3.GL_VERTEX_SHADER, vertexSource);
        attach(GL3.GL_FRAGMENT_SHADER, fragmentSource);
        gl.glLinkProgram(id);
        if (!ShaderUtil.isProgramStatusValid(gl, id, GL3.GL_LINK_STATUS)) {
            throw new GLException("shaders do not link: " + ShaderUtil.getProgramInfoLog(gl, id));
        }
    }

    /** Returns the text of a shader that lies beside this class. */
    static String source(String name) {
        try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void use() {
        gl.glUseProgram(id);
    }

    void setInt(String name, int value) {
        gl.glUniform1i(location(name), value);
    }

    /** Binds a texture to a unit other than the first, which stays active for the textures of materials. */
    void setTexture(String name, int unit, int texture) {
        gl.glActiveTexture(GL3.GL_TEXTURE0 + unit);
        gl.glBindTexture(GL3.GL_TEXTURE_2D, texture);
        gl.glActiveTexture(GL3.GL_TEXTURE0);
        setInt(name, unit);
    }

    void set(String name, boolean value) {
        setInt(name, value ? 1 : 0);
    }

    void set(String name, double value) {
        gl.glUniform1f(location(name), (float) value);
    }

    void set(String name, Vector3dc value) {
        gl.glUniform3f(location(name), (float) value.x(), (float) value.y(), (float) value.z());
    }

    void set(String name, float... vec4) {
        gl.glUniform4fv(location(name), 1, vec4, 0);
    }

    void set(String name, Matrix4dc value) {
        gl.glUniformMatrix4fv(location(name), 1, false, value.get(matrix), 0);
    }

    private int location(String name) {
        return locations.computeIfAbsent(name, unused -> gl.glGetUniformLocation(id, name));
    }

    private void attach(int type, String source) {
        int shader = gl.glCreateShader(type);
        gl.glShaderSource(shader, 1, new String[] {VERSION + source}, null);
        gl.glCompileShader(shader);
        if (!ShaderUtil.isShaderStatusValid(gl, shader, GL3.GL_COMPILE_STATUS, null)) {
            throw new GLException("a shader does not compile: " + ShaderUtil.getShaderInfoLog(gl, shader));
        }
        gl.glAttachShader(id, shader);
        gl.glDeleteShader(shader);
    }
}
