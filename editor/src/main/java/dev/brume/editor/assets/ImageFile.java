package dev.brume.editor.assets;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.image.DecodedImage;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An image that is known to decode, with a copy of it that is small whatever its own size. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are handed on, never compared or changed.
public record ImageFile(byte[] bytes, Dimension size, BufferedImage reduced) {
    private static final int LONGEST_REDUCED_SIDE = 1024;
    private static final long LARGEST_FILE = 256L << 20;

    /** Reads a file, or throws a {@link FormatException} if it is missing, half written or no image. */
    public static ImageFile read(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new FormatException(file.toString(), "is larger than 256 MB");
            }
            return decode(file.toString(), Files.readAllBytes(file));
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }

    /** Decodes it again with every pixel. */
    BufferedImage whole() {
        return size.equals(new Dimension(reduced.getWidth(), reduced.getHeight()))
                ? reduced
                : DecodedImage.whole("an image", bytes);
    }

    static ImageFile decode(String name, byte[] bytes) {
        DecodedImage image = DecodedImage.reduced(name, bytes, LONGEST_REDUCED_SIDE);
        return new ImageFile(bytes, new Dimension(image.width(), image.height()), image.pixels());
    }
}
