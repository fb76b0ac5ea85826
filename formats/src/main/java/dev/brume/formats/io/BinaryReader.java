package dev.brume.formats.io;

import dev.brume.formats.FormatException;
import dev.brume.formats.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/**
 * Reads little-endian values from part of a file. A count is a claim: nothing is allocated until the bytes for it are
 * known to be there. Every failure is a {@link FormatException} that names the file.
 */
public final class BinaryReader {
    private final String place;
    private final ByteBuffer buffer;
    private final int version;
    private final boolean compressed;

    BinaryReader(String place, ByteBuffer buffer, int version, boolean compressed) {
        this.place = place;
        this.buffer = buffer.order(ByteOrder.LITTLE_ENDIAN);
        this.version = version;
        this.compressed = compressed;
    }

    /** Returns the version of the file. */
    public int version() {
        return version;
    }

    /** Returns the number of bytes not yet read. */
    public int remaining() {
        return buffer.remaining();
    }

    /** Returns, for the caller to throw, an error about this file. */
    public FormatException error(String problem) {
        return new FormatException(place, problem);
    }

    /** Decodes all that remains, refusing bytes left over and reporting an illegal value as the file's error. */
    public <T> T readAll(Function<BinaryReader, T> decoder) {
        try {
            T value = decoder.apply(this);
            if (buffer.hasRemaining()) {
                throw error("has " + remaining() + " bytes left over");
            }
            return value;
        } catch (IllegalArgumentException e) {
            throw new FormatException(place, String.valueOf(e.getMessage()), e);
        }
    }

    /** Reads one unsigned byte. */
    public int getByte() {
        return need(1).get() & 0xff;
    }

    /** Reads two bytes, unsigned. */
    public int getShort() {
        return need(Short.BYTES).getChar();
    }

    /** Reads four bytes. */
    public int getInt() {
        return need(Integer.BYTES).getInt();
    }

    /** Reads four bytes as an unsigned number called {@code name}, which must lie in {@code min..max}. */
    public int getInt(String name, int min, int max) {
        return Limits.checkRange(name, Integer.toUnsignedLong(getInt()), min, max);
    }

    /** Reads a four-byte count of at most {@code max} things, each of which takes at least {@code bytesEach}. */
    public int getCount(String name, int max, int bytesEach) {
        int count = getInt(name, 0, max);
        need((long) count * bytesEach);
        return count;
    }

    /** Reads eight bytes. */
    public long getLong() {
        return need(Long.BYTES).getLong();
    }

    /** Reads four bytes. */
    public float getFloat() {
        return need(Float.BYTES).getFloat();
    }

    /** Reads eight bytes. */
    public double getDouble() {
        return need(Double.BYTES).getDouble();
    }

    /** Reads a four-byte length and that many bytes of UTF-8. */
    public String getString() {
        return getString(getInt());
    }

    /** Reads {@code length} bytes of UTF-8. */
    public String getString(int length) {
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(take(length, 1)).toString();
        } catch (CharacterCodingException e) {
            throw new FormatException(place, "has text that is not UTF-8", e);
        }
    }

    /** Reads {@code count} bytes. */
    public byte[] getBytes(int count) {
        ByteBuffer bytes = take(count, 1);
        byte[] values = new byte[count];
        bytes.get(values);
        return values;
    }

    /** Reads {@code count} values. */
    public int[] getInts(int count) {
        ByteBuffer bytes = take(count, Integer.BYTES);
        int[] values = new int[count];
        bytes.asIntBuffer().get(values);
        return values;
    }

    /** Reads {@code count} values. */
    public long[] getLongs(int count) {
        ByteBuffer bytes = take(count, Long.BYTES);
        long[] values = new long[count];
        bytes.asLongBuffer().get(values);
        return values;
    }

    /** Reads {@code count} values. */
    public float[] getFloats(int count) {
        ByteBuffer bytes = take(count, Float.BYTES);
        float[] values = new float[count];
        bytes.asFloatBuffer().get(values);
        return values;
    }

    /** Reads {@code count} values called {@code name}, none of which may be infinite or not a number. */
    public float[] getFiniteFloats(String name, int count) {
        float[] values = getFloats(count);
        for (float value : values) {
            Limits.checkFinite(name, value);
        }
        return values;
    }

    /** Passes over {@code count} values of {@code bytesEach} bytes, and returns a little-endian view of them. */
    public ByteBuffer take(int count, int bytesEach) {
        int start = need(Integer.toUnsignedLong(count) * bytesEach).position();
        int length = count * bytesEach;
        return buffer.position(start + length).slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Passes over {@code length} bytes, and returns a reader of them whose errors also name {@code part}. */
    public BinaryReader section(String part, int length) {
        return new BinaryReader(place + ": " + part, take(length, 1), version, compressed);
    }

    /** Returns a second reader of what remains, which moves apart from this one. */
    public BinaryReader duplicate() {
        return new BinaryReader(place, buffer.duplicate(), version, compressed);
    }

    /** Returns a reader of the next {@code stored} bytes, inflated if the file is compressed, to {@code length}. */
    public BinaryReader unpack(int stored, int length) {
        BinaryReader data = unpackAtMost(stored, length);
        if (data.remaining() != length) {
            throw error("holds " + data.remaining() + " bytes where it promises " + length);
        }
        return data;
    }

    /** As {@link #unpack}, for data whose length is only known to be at most {@code maxLength}. */
    public BinaryReader unpackAtMost(int stored, int maxLength) {
        ByteBuffer bytes = take(stored, 1);
        return new BinaryReader(place, compressed ? Zlib.inflate(bytes, maxLength) : bytes, version, false);
    }

    private ByteBuffer need(long length) {
        if (length > buffer.remaining()) {
            throw error("ends too soon: " + length + " more bytes are needed, and " + remaining() + " are left");
        }
        return buffer;
    }
}
