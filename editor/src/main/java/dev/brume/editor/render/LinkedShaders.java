package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLException;
import com.jogamp.opengl.util.glsl.ShaderUtil;
import java.util.HashMap;
import java.util.Map;

/** One OpenGL program. */
final class LinkedShaders {
    private final GL3 gl;
    private final int id;
    private final Map<String, Integer> locations = new HashMap<>();

    LinkedShaders(GL3 gl, String vertexSource, String fragmentSource) {
        this.gl = gl;
        id = gl.glCreateProgram();
        attach(GL3.GL_VERTEX_SHADER, vertexSource);
        attach(GL3.GL_FRAGMENT_SHADER, fragmentSource);
        gl.glLinkProgram(id);
        if (!ShaderUtil.isProgramStatusValid(gl, id, GL3.GL_LINK_STATUS)) {
            throw new GLException("shaders do not link: " + ShaderUtil.getProgramInfoLog(gl, id));
        }
    }

    void use() {
        gl.glUseProgram(id);
    }

    /** Returns where a uniform is, or -1, which OpenGL ignores, if these shaders do not use it. */
    int location(String name) {
        return locations.computeIfAbsent(name, unused -> gl.glGetUniformLocation(id, name));
    }

    private void attach(int type, String source) {
        int shader = gl.glCreateShader(type);
        gl.glShaderSource(shader, 1, new String[] {source}, null);
        gl.glCompileShader(shader);
        if (!ShaderUtil.isShaderStatusValid(gl, shader, GL3.GL_COMPILE_STATUS, null)) {
            throw new GLException("a shader does not compile: " + ShaderUtil.getShaderInfoLog(gl, shader));
        }
        gl.glAttachShader(id, shader);
        gl.glDeleteShader(shader);
    }
}
