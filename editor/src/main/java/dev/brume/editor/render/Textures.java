package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.preview.Pictures;
import dev.brume.formats.mesh.Material;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;

/** A level's images in GPU memory, each uploaded when it is first drawn. */
final class Textures {
    private final GL3 gl;
    private final Pictures pictures;
    private final Map<String, Integer> names = new HashMap<>();

    Textures(GL3 gl, Pictures pictures) {
        this.gl = gl;
        this.pictures = pictures;
    }

    /** Binds a texture to the active unit. */
    void bind(Material.Texture texture) {
        gl.glBindTexture(GL3.GL_TEXTURE_2D, names.computeIfAbsent(texture.image(), this::upload));
        gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_WRAP_S, wrap(texture.wrapU()));
        gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_WRAP_T, wrap(texture.wrapV()));
        gl.glTexParameteri(
                GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_MAG_FILTER, texture.pixelated() ? GL3.GL_NEAREST : GL3.GL_LINEAR);
    }

    void dispose() {
        names.values().forEach(name -> GlNames.delete(gl::glDeleteTextures, name));
    }

    private int upload(String path) {
        BufferedImage image = pictures.get(path);
        int name = GlNames.create(gl::glGenTextures);
        gl.glBindTexture(GL3.GL_TEXTURE_2D, name);
        gl.glTexImage2D(
                GL3.GL_TEXTURE_2D,
                0,
                GL3.GL_RGBA8,
                image.getWidth(),
                image.getHeight(),
                0,
                GL3.GL_BGRA,
                GL3.GL_UNSIGNED_INT_8_8_8_8_REV,
                IntBuffer.wrap(((DataBufferInt) image.getRaster().getDataBuffer()).getData()));
        gl.glGenerateMipmap(GL3.GL_TEXTURE_2D);
        gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_MIN_FILTER, GL3.GL_LINEAR_MIPMAP_LINEAR);
        return name;
    }

    private static int wrap(Material.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL3.GL_REPEAT;
            case CLAMP -> GL3.GL_CLAMP_TO_EDGE;
            case MIRROR -> GL3.GL_MIRRORED_REPEAT;
        };
    }
}
