package dev.brume.pipeline.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The image formats that Brume takes. They are known by their first bytes, never by a file's name. */
public enum ImageKind {
    PNG(".png"),
    JPEG(".jpg"),
    GIF(".gif"),
    BMP(".bmp");

    /** How many of a file's bytes {@link #of} needs. */
    public static final int HEADER_BYTES = 24;

    private static final Set<Integer> BMP_HEADER_SIZES = Set.of(12, 40, 52, 56, 108, 124);

    private final String extension;

    ImageKind(String extension) {
        this.extension = extension;
    }

    /** Returns the kind of image that starts with these bytes, or null if it is none. */
    public static @Nullable ImageKind of(byte[] bytes) {
        if (bytes.length < HEADER_BYTES) {
            return null;
        }
        String start = new String(bytes, 0, HEADER_BYTES, StandardCharsets.ISO_8859_1);
        if (start.startsWith("\u0089PNG\r\n\u001A\n") && start.startsWith("IHDR", 12)) {
            return PNG;
        }
        if (start.startsWith("\u00FF\u00D8\u00FF")) {
            return JPEG;
        }
        if (start.startsWith("GIF87a") || start.startsWith("GIF89a")) {
            return GIF;
        }
        int bmpHeaderSize =
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(14);
        return start.startsWith("BM") && BMP_HEADER_SIZES.contains(bmpHeaderSize) ? BMP : null;
    }

    /** Returns the usual end of such a file's name, with its dot. */
    public String extension() {
        return extension;
    }
}
