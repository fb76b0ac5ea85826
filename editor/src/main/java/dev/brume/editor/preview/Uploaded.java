package dev.brume.editor.preview;

import dev.brume.runtime.mask.FogMask;

/**
 * A rectangle of the fog's texture that was sent to the GPU, in cells of the map.
 *
 * @param bytes its size in the texture, which is less than its cells when the mask is zoomed out
 */
public record Uploaded(int left, int top, int width, int height, int bytes) {
    /** Converts a rectangle of a mask's texture, which wraps around. */
    public static Uploaded of(FogMask mask, int x, int y, int width, int height) {
        int zoom = mask.cellsPerPixel();
        return new Uploaded(
                mask.left() + zoom * Math.floorMod(x - mask.left() / zoom, mask.width()),
                mask.top() + zoom * Math.floorMod(y - mask.top() / zoom, mask.height()),
                zoom * width,
                zoom * height,
                width * height);
    }
}
