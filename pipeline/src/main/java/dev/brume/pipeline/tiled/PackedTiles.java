package dev.brume.pipeline.tiled;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Tiles in base64. They are decompressed only as they are read, and never by more than a byte past their end. */
final class PackedTiles extends TileData {
    @Override
    void append(char[] text, int start, int end) {
        reserve(end - start);
        byte[] target = bytes;
        int at = length;
        for (int i = start; i < end; i++) {
            if (text[i] > ' ') {
                target[at++] = (byte) Math.min(text[i], 0x7f);
            }
        }
        length = at;
    }

    @Override
    void finish() {
        try {
            ByteBuffer decoded = Base64.getDecoder().decode(ByteBuffer.wrap(bytes, 0, length));
            bytes = decoded.array();
            length = decoded.remaining();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("the tile data is not valid base64", e);
        }
    }

    @Override
    Cursor open(String compression, int expected) {
        InputStream packed = new ByteArrayInputStream(bytes, 0, length);
        try {
            return new Unpacking(
                    switch (compression) {
                        case "" -> packed;
                        case "zlib" -> new InflaterInputStream(packed);
                        case "gzip" -> new GZIPInputStream(packed);
                        case "zstd" -> new ZstdInputStream(packed);
                        default ->
                            throw new IllegalArgumentException(
                                    "the compression is \"" + compression + "\", but must be gzip, zlib or zstd");
                    },
                    expected);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private static IllegalArgumentException damaged(Exception cause) {
        return new IllegalArgumentException(
                "the compressed tile data is " + (cause instanceof EOFException ? "cut short" : "damaged"), cause);
    }

    private static final class Unpacking implements Cursor {
        private final InputStream source;
        private final int expected;
        private byte[] buffer = {};
        private int taken;

        Unpacking(InputStream source, int expected) {
            this.source = source;
            this.expected = expected;
        }

        @Override
        public void read(int[] tiles, int count) {
            int filled = fill(count * Integer.BYTES) / Integer.BYTES;
            taken += filled;
            if (filled < count) {
                throw new IllegalArgumentException("the data has " + taken + " tiles, but must have " + expected);
            }
            ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(tiles, 0, count);
            // Reading on to the end also checks the stream's checksum.
            if (taken == expected && fill(1) > 0) {
                throw new IllegalArgumentException("the data has more than the " + expected + " tiles expected");
            }
        }

        @Override
        public void close() {
            try {
                source.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private int fill(int count) {
            if (buffer.length < count) {
                buffer = new byte[count];
            }
            try {
                return source.readNBytes(buffer, 0, count);
            } catch (IOException | RuntimeException e) {
                // The zstd decoder reports damage with several unchecked types.
                throw damaged(e);
            }
        }
    }
}
