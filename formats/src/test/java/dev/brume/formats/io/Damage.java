package dev.brume.formats.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.FormatException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** Seeded damage to files, and what every reader must do about it. */
public final class Damage {
    private static final String NAME = "damaged.bin";
    private static final byte[] EDGE_BYTES = {0, 1, 0x7f, (byte) 0x80, (byte) 0xff};
    private static final String[] VALUES = {
        "0", "-1", "0.5", "1e999", "2147483647", "99999999999999999999", "null", "true", "\"\"", "\"x\"", "[]", "{}"
    };

    private Damage() {}

    /** Returns a copy of a file whose trailing CRC-32 is right for whatever comes before it. */
    public static byte[] resealed(byte[] file) {
        byte[] copy = file.clone();
        CRC32 crc = new CRC32();
        crc.update(copy, 0, copy.length - 4);
        ByteBuffer.wrap(copy).order(ByteOrder.LITTLE_ENDIAN).putInt(copy.length - 4, (int) crc.getValue());
        return copy;
    }

    /** Returns a resealed copy of a file with some bytes replaced. */
    public static byte[] patched(byte[] file, int offset, int... values) {
        byte[] copy = file.clone();
        for (int i = 0; i < values.length; i++) {
            copy[offset + i] = (byte) values[i];
        }
        return resealed(copy);
    }

    /**
     * Checks that {@code reader}, given a name and bytes, refuses truncations and changed bytes, and that when the
     * checksum is made right again it either succeeds or throws nothing but a {@link FormatException}.
     */
    public static void assertHandled(byte[] file, BiConsumer<String, byte[]> reader) {
        reader.accept(NAME, file);
        Random random = new Random(file.length);
        for (int length = 0; length < file.length; length += 1 + length / 64) {
            byte[] cut = Arrays.copyOf(file, length);
            assertRefused(cut, reader);
            if (length >= 4) {
                assertRefused(resealed(cut), reader);
            }
        }
        assertRefused(resealed(Arrays.copyOf(file, file.length + 1)), reader);
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            byte[] changed = file.clone();
            int at = random.nextInt(round % 2 == 0 ? file.length : Math.min(file.length, 64));
            changed[at] = random.nextBoolean() ? (byte) random.nextInt() : EDGE_BYTES[random.nextInt(5)];
            if (round < 200 && changed[at] != file[at]) {
                assertRefused(changed, reader);
            }
            try {
                reader.accept(NAME, resealed(changed));
            } catch (FormatException e) {
                assertThat(e.getMessage()).startsWith(NAME + ": ").doesNotContain("\n");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    /** Checks that {@code reader} answers seeded edits of a text file with success or a one-line error. */
    public static void assertTextHandled(byte[] file, Consumer<byte[]> reader) {
        reader.accept(file);
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 700; round++) {
            try {
                reader.accept(editedText(file, random));
            } catch (FormatException e) {
                assertThat(e.getMessage()).doesNotContain("\n", "Exception", "JsonReader", "For input string");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    private static byte[] editedText(byte[] file, Random random) {
        String text = new String(file, StandardCharsets.ISO_8859_1);
        int at = random.nextInt(text.length());
        String value = VALUES[random.nextInt(VALUES.length)];
        String rest = text.substring(at);
        String edited = switch (random.nextInt(6)) {
            case 0 -> "";
            case 1 -> (char) random.nextInt(256) + rest.substring(1);
            case 2 -> rest.replaceFirst("\n.*\n", "\n");
            case 3 -> rest.replaceFirst("(\n.*)\n", "$1$1\n");
            case 4 -> rest.replaceFirst("\\d+", value);
            default -> rest.replaceFirst(": (\"[^\"]*\"|[\\w.-]+)", ": " + value);
        };
        return (text.substring(0, at) + edited).getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void assertRefused(byte[] file, BiConsumer<String, byte[]> reader) {
        assertThatThrownBy(() -> reader.accept(NAME, file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(NAME + ": ");
    }
}
