package dev.brume.formats.io;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** One zlib stream to or from memory. */
public final class Zlib {
    /** The level for data that is large and baked often. */
    public static final int FAST = Deflater.BEST_SPEED;

    /** The level for data whose size matters most. */
    public static final int SMALL = 6;

    /** No deflate stream grows by more than this, so a larger claim is false. */
    private static final int MAX_RATIO = 1032;

    private Zlib() {}

    /** Compresses the remaining bytes of a buffer. */
    public static byte[] deflate(ByteBuffer data, int level) {
        Deflater deflater = new Deflater(level);
        try {
            byte[] piece = new byte[Math.min(data.remaining(), 1 << 16) + 64];
            deflater.setInput(data);
            deflater.finish();
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            while (!deflater.finished()) {
                packed.write(piece, 0, deflater.deflate(piece));
            }
            return packed.toByteArray();
        } finally {
            deflater.end();
        }
    }

    /**
     * Inflates a buffer that must be exactly one stream of at most {@code maxLength} bytes.
     *
     * @throws IllegalArgumentException if it is not
     */
    public static ByteBuffer inflate(ByteBuffer stream, int maxLength) {
        Inflater inflater = new Inflater();
        try {
            // One spare byte tells a stream that is too long from one that just fits.
            int room = (int) Math.min(maxLength, (long) stream.remaining() * MAX_RATIO) + 1;
            ByteBuffer data = ByteBuffer.allocate(room);
            inflater.setInput(stream);
            int inflated;
            do {
                inflated = inflater.inflate(data);
            } while (inflated > 0 && !inflater.finished());
            if (data.position() > maxLength) {
                throw new IllegalArgumentException(
                        "compressed data holds more than the " + maxLength + " bytes expected");
            }
            if (!inflater.finished()) {
                throw new IllegalArgumentException("compressed data is cut short");
            }
            if (inflater.getRemaining() > 0) {
                throw new IllegalArgumentException(
                        "compressed data has " + inflater.getRemaining() + " bytes left over");
            }
            return data.flip();
        } catch (DataFormatException e) {
            throw new IllegalArgumentException("compressed data is damaged (" + e.getMessage() + ")", e);
        } finally {
            inflater.end();
        }
    }
}
