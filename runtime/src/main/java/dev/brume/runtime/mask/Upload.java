package dev.brume.runtime.mask;

import java.nio.ByteBuffer;

/** Receives a rectangle of a mask's texture, in the form that {@code glTexSubImage2D} takes. */
@FunctionalInterface
public interface Upload {
    /**
     * Copies a rectangle into the texture.
     *
     * @param pixels a direct buffer of one byte a pixel, row after row with no padding, so {@code GL_UNPACK_ALIGNMENT}
     *     must be 1. It is valid only during the call.
     */
    void upload(int x, int y, int width, int height, ByteBuffer pixels);
}
