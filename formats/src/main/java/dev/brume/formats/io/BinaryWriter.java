package dev.brume.formats.io;

import dev.brume.formats.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Collects little-endian values in memory, for a {@link BinaryFormat} to wrap. No array is given a length. */
public final class BinaryWriter {
    /** The most bytes that it holds: what an array can, less room for the frame. */
    static final int MAX_SIZE = Integer.MAX_VALUE - 64;

    private ByteBuffer buffer;

    /** Starts with no bytes. */
    public BinaryWriter() {
        this(256);
    }

    /** Starts with room for {@code expectedSize} bytes, which saves copying when much will be put. */
    public BinaryWriter(long expectedSize) {
        buffer = allocate(expectedSize);
    }

    /** Puts the low 8 bits of a value. */
    public BinaryWriter putByte(int value) {
        room(1).put((byte) value);
        return this;
    }

    /** Puts the low 16 bits of a value. */
    public BinaryWriter putShort(int value) {
        room(Short.BYTES).putShort((short) value);
        return this;
    }

    /** Puts four bytes. */
    public BinaryWriter putInt(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    /** Puts eight bytes. */
    public BinaryWriter putLong(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    /** Puts four bytes. */
    public BinaryWriter putFloat(float value) {
        return putInt(Float.floatToIntBits(value));
    }

    /** Puts eight bytes. */
    public BinaryWriter putDouble(double value) {
        return putLong(Double.doubleToLongBits(value));
    }

    /** Puts a four-byte length and that many bytes of UTF-8. */
    public BinaryWriter putString(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return putInt(bytes.length).putBytes(bytes);
    }

    /** Puts every byte. */
    public BinaryWriter putBytes(byte[] values) {
        return putBytes(ByteBuffer.wrap(values));
    }

    /** Puts the remaining bytes of a buffer. */
    public BinaryWriter putBytes(ByteBuffer values) {
        room(values.remaining()).put(values);
        return this;
    }

    /** Puts every value. */
    public BinaryWriter putInts(int[] values) {
        claim((long) values.length * Integer.BYTES).asIntBuffer().put(values);
        return this;
    }

    /** Puts every value. */
    public BinaryWriter putFloats(float[] values) {
        claim((long) values.length * Float.BYTES).asFloatBuffer().put(values);
        return this;
    }

    /** Returns the number of bytes put so far. */
    public int size() {
        return buffer.position();
    }

    /** Returns a view of the bytes put so far. */
    public ByteBuffer written() {
        return buffer.slice(0, size());
    }

    /** Returns the array that is being filled, which may be longer than what was put. */
    @SuppressWarnings("ByteBufferBackingArray") // It was allocated whole.
    byte[] array() {
        return buffer.array();
    }

    private ByteBuffer claim(long length) {
        int start = room(length).position();
        return buffer.position(start + (int) length).slice(start, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer room(long length) {
        if (length > buffer.remaining()) {
            long doubled = Math.min(2L * buffer.capacity(), MAX_SIZE);
            buffer = allocate(Math.max(size() + length, doubled)).put(buffer.flip());
        }
        return buffer;
    }

    private static ByteBuffer allocate(long size) {
        return ByteBuffer.allocate(Limits.checkRange("a file's size in bytes", size, 0, MAX_SIZE))
                .order(ByteOrder.LITTLE_ENDIAN);
    }
}
