package dev.brume.formats.io;

import dev.brume.formats.FormatException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.CRC32;

/**
 * One kind of binary file. Every kind has the same <em>frame</em>: a magic number, a version, a compression, the
 * content, and a CRC-32 of all that. Most kinds use the <em>envelope</em>, a frame whose content is a length and one
 * body that may be compressed as a whole.
 *
 * @param magic four ASCII characters
 * @param version the version that is written, and the newest that is read
 * @param description what messages call such a file, as in "props file"
 */
public record BinaryFormat(String magic, int version, String description) {

    private static final int HEADER = 8;

    private static final int TRAILER = Integer.BYTES;

    /** Checks the magic number. */
    public BinaryFormat {
        if (magic.length() != 4) {
            throw new IllegalArgumentException("the magic number \"" + magic + "\" must have four characters");
        }
    }

    /** Returns a file that holds what was put in {@code body}, in the envelope. */
    public byte[] write(BinaryWriter body, boolean compress) {
        ByteBuffer stored = compress ? ByteBuffer.wrap(Zlib.deflate(body.written(), Zlib.SMALL)) : body.written();
        return writeFrame(
                Integer.BYTES + stored.remaining(),
                compress,
                out -> out.putInt(body.size()).putBytes(stored));
    }

    /** Returns a file that holds {@code content} in the bare frame; the caller has done any compressing. */
    public byte[] writeFrame(BinaryWriter content, boolean compressed) {
        return writeFrame(content.size(), compressed, out -> out.putBytes(content.written()));
    }

    /** Returns a bare frame into which {@code content} puts exactly {@code length} bytes, which are never copied. */
    public byte[] writeFrame(long length, boolean compressed, Consumer<BinaryWriter> content) {
        BinaryWriter out = new BinaryWriter(HEADER + length + TRAILER);
        out.putBytes(magic.getBytes(StandardCharsets.US_ASCII))
                .putShort(version)
                .putShort(compressed ? 1 : 0);
        content.accept(out);
        if (out.size() != HEADER + length) {
            throw new IllegalArgumentException("the content has " + (out.size() - HEADER) + " bytes, not " + length);
        }
        return out.putInt(checksum(out.array())).array();
    }

    /**
     * Checks an envelope and decodes its body, which {@code decoder} must read to its end.
     *
     * @throws FormatException if the file is damaged, or the decoder throws {@link IllegalArgumentException}
     */
    public <T> T read(String fileName, byte[] file, Function<BinaryReader, T> decoder) {
        return read(fileName, file, BinaryWriter.MAX_SIZE, decoder);
    }

    /** As {@link #read(String, byte[], Function)}, but refuses a body longer than {@code maxBody} bytes at once. */
    public <T> T read(String fileName, byte[] file, int maxBody, Function<BinaryReader, T> decoder) {
        return readFrame(fileName, file, frame -> {
            int length = frame.getInt("the body's length", 0, maxBody);
            return frame.unpack(frame.remaining(), length).readAll(decoder);
        });
    }

    /** Checks a bare frame and decodes its content, as {@link #read(String, byte[], Function)} does a body. */
    public <T> T readFrame(String fileName, byte[] file, Function<BinaryReader, T> decoder) {
        int present = Math.min(file.length, magic.length());
        if (!Arrays.equals(file, 0, present, magic.getBytes(StandardCharsets.US_ASCII), 0, present)) {
            throw new FormatException(fileName, "is not a Brume " + description + ": it does not start with " + magic);
        }
        if (file.length < HEADER + TRAILER) {
            throw new FormatException(fileName, "is cut short: it has only " + file.length + " bytes");
        }
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int fileVersion = bytes.getChar(4);
        if (fileVersion < 1 || fileVersion > version) {
            throw new FormatException(fileName, unknownVersion(description, fileVersion, version));
        }
        if (storedChecksum(file) != checksum(file)) {
            throw new FormatException(fileName, "is damaged or cut short: its checksum does not match its contents");
        }
        int compression = bytes.getChar(6);
        if (compression > 1) {
            throw new FormatException(fileName, "uses compression " + compression + ", which Brume does not know");
        }
        ByteBuffer content = bytes.slice(HEADER, file.length - HEADER - TRAILER);
        return new BinaryReader(fileName, content, fileVersion, compression == 1).readAll(decoder);
    }

    /** Returns the CRC-32 that ends a file, which identifies its contents; 0 if it is too short to have one. */
    public static int storedChecksum(byte[] file) {
        return file.length < TRAILER
                ? 0
                : ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(file.length - TRAILER);
    }

    /** Says why a file of a version that is not from 1 to {@code newest} cannot be read. */
    public static String unknownVersion(String description, long found, int newest) {
        return found > newest
                ? "is a version " + found + " " + description + ", but this Brume reads only up to version " + newest
                        + "; update Brume"
                : "has version " + found + ", which no " + description + " has";
    }

    private static int checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - TRAILER);
        return (int) crc.getValue();
    }
}
