package dev.brume.formats.tile;

import org.jspecify.annotations.Nullable;

/**
 * An image file and its size in pixels.
 *
 * @param transparent a colour, as {@code 0xRRGGBB}, that is to be drawn as nothing
 */
public record Image(
        String path, int width, int height, @Nullable Integer transparent) {
    /** Returns this image at another path. */
    public Image withPath(String path) {
        return new Image(path, width, height, transparent);
    }
}
