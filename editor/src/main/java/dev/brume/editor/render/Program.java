package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A pair of shaders with their uniforms and constants. Each combination of constants is compiled apart, because software
 * OpenGL runs both sides of every branch on a uniform.
 */
final class Program {
    private final GL3 gl;
    private final String vertexSource;
    private final String fragmentSource;
    private final Map<String, LinkedShaders> variants = new HashMap<>();
    private final Map<String, Object> constants = new TreeMap<>();

    /** Each sets its value at a location. */
    private final Map<String, IntConsumer> uniforms = new HashMap<>();

    private final Set<String> unsent = new HashSet<>();
    private @Nullable LinkedShaders inUse;

    Program(GL3 gl, String vertexSource, String fragmentSource) {
        this.gl = gl;
        this.vertexSource = vertexSource;
        this.fragmentSource = fragmentSource;
    }

    /** Returns the text of a shader that lies beside this class. */
    static String source(String name) {
        try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a pass, before which another program may have been in use. */
    void begin() {
        inUse = null;
    }

    /** Makes the variant for the constants current, with every uniform set. Call it before each draw. */
    void prepare() {
        LinkedShaders shaders = inUse;
        if (shaders == null) {
            shaders = variants.computeIfAbsent(
                    declarations(), header -> new LinkedShaders(gl, header + vertexSource, header + fragmentSource));
            shaders.use();
            inUse = shaders;
            unsent.addAll(uniforms.keySet());
        }
        for (String name : unsent) {
            Objects.requireNonNull(uniforms.get(name)).accept(shaders.location(name));
        }
        unsent.clear();
    }

    /** Declares a {@code const bool} or a {@code const int} for both shaders. */
    void define(String name, Object value) {
        if (!value.equals(constants.put(name, value))) {
            inUse = null;
        }
    }

    /** Binds a texture to a unit other than the first, which stays active for the textures of materials. */
    void setTexture(String name, int unit, int texture) {
        gl.glActiveTexture(GL3.GL_TEXTURE0 + unit);
        gl.glBindTexture(GL3.GL_TEXTURE_2D, texture);
        gl.glActiveTexture(GL3.GL_TEXTURE0);
        put(name, location -> gl.glUniform1i(location, unit));
    }

    void set(String name, double value) {
        put(name, location -> gl.glUniform1f(location, (float) value));
    }

    void set(String name, Vector3dc value) {
        put(name, location -> gl.glUniform3f(location, (float) value.x(), (float) value.y(), (float) value.z()));
    }

    void set(String name, float... vec4) {
        put(name, location -> gl.glUniform4fv(location, 1, vec4, 0));
    }

    void set(String name, Matrix4dc value) {
        float[] matrix = value.get(new float[16]);
        put(name, location -> gl.glUniformMatrix4fv(location, 1, false, matrix, 0));
    }

    private void put(String name, IntConsumer setter) {
        uniforms.put(name, setter);
        unsent.add(name);
    }

    private String declarations() {
        StringBuilder text = new StringBuilder("#version 330 core\n");
        constants.forEach((name, value) -> text.append(value instanceof Boolean ? "const bool " : "const int ")
                .append(name)
                .append(" = ")
                .append(value)
                .append(";\n"));
        return text.toString();
    }
}
