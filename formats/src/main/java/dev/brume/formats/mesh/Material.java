package dev.brume.formats.mesh;

import org.jspecify.annotations.Nullable;

/**
 * How part of a mesh is coloured: the linear colour here, times the vertex colour, times the texture.
 *
 * @param alphaCutoff under {@link AlphaMode#MASK}, the least alpha that is drawn
 */
public record Material(
        float red,
        float green,
        float blue,
        float alpha,
        @Nullable Texture texture,
        AlphaMode alphaMode,
        float alphaCutoff,
        boolean doubleSided) {

    /** Opaque white with no texture. */
    public static final Material PLAIN = new Material(1, 1, 1, 1, null, AlphaMode.OPAQUE, 0.5f, false);

    /** What alpha means, as in glTF. */
    public enum AlphaMode {
        OPAQUE,
        MASK,
        BLEND
    }

    /** What lies beyond a texture's edge. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR
    }

    /**
     * An sRGB image whose top left is at (0, 0).
     *
     * @param image the image's path, which the level that gave this mesh can open
     * @param pixelated whether to magnify without smoothing
     */
    public record Texture(String image, Wrap wrapU, Wrap wrapV, boolean pixelated) {}

    /** Returns this material with another texture. */
    public Material withTexture(@Nullable Texture texture) {
        return new Material(red, green, blue, alpha, texture, alphaMode, alphaCutoff, doubleSided);
    }
}
