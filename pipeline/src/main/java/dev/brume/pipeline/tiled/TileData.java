package dev.brume.pipeline.tiled;

import dev.brume.formats.Limits;
import java.util.Arrays;

/**
 * The tiles of a layer or a chunk, held in no more bytes than they took in the file. They wait in this form because
 * JSON gives their size and their compression after them. Bad data is an {@link IllegalArgumentException}.
 */
abstract class TileData {
    /** The largest layer as uncompressed base64, with room to spare. */
    private static final int MAX_BYTES = Limits.MAX_TILES * Limits.MAX_TILES * 6;

    byte[] bytes = new byte[64];
    int length;

    /** Hands out tiles in the order of the file. */
    interface Cursor extends AutoCloseable {
        /** Fills the start of an array with the next {@code count} tiles. */
        void read(int[] tiles, int count);

        @Override
        default void close() {}
    }

    /** Takes the next piece of the text. */
    abstract void append(char[] text, int start, int end);

    /** Ends the text. */
    abstract void finish();

    /** Starts reading what must be exactly {@code expected} tiles. */
    abstract Cursor open(String compression, int expected);

    final void reserve(int more) {
        if (more > bytes.length - length) {
            if (more > MAX_BYTES - length) {
                throw new IllegalArgumentException(
                        "the tile data is longer than that of " + Limits.MAX_TILES + " tiles a side");
            }
            bytes = Arrays.copyOf(bytes, Math.min(MAX_BYTES, Math.max(length + more, bytes.length * 2)));
        }
    }
}
