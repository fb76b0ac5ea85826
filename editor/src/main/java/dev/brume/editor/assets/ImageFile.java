package dev.brume.editor.assets;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.model.ImageKind;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An image that is known to decode, with a copy of it that is small whatever its own size. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are handed on, never compared or changed.
public record ImageFile(byte[] bytes, Dimension size, BufferedImage reduced) {
    private static final int LONGEST_REDUCED_SIDE = 1024;
    private static final long LARGEST_FILE = 256L << 20;

    /** Few graphics cards hold a larger texture. */
    private static final int LONGEST_SIDE = 16_384;

    private static final long MOST_PIXELS = 8192L * 8192;

    /** Reads a file, or throws a {@link FormatException} if it is missing, half written or no image. */
    public static ImageFile read(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new FormatException(file.toString(), "is larger than 256 MB");
            }
            ImageFile read = decode(file.toString(), Files.readAllBytes(file));
            int width = read.size.width;
            int height = read.size.height;
            if (Math.max(width, height) > LONGEST_SIDE || (long) width * height > MOST_PIXELS) {
                throw new FormatException(
                        file.toString(),
                        "is " + width + "x" + height + " pixels; split it into sheets of at most 8192x8192");
            }
            return read;
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }

    /** Decodes it again with every pixel. */
    BufferedImage whole() {
        return size.equals(new Dimension(reduced.getWidth(), reduced.getHeight()))
                ? reduced
                : decode("an image", bytes, Integer.MAX_VALUE).reduced;
    }

    static ImageFile decode(String name, byte[] bytes) {
        return decode(name, bytes, LONGEST_REDUCED_SIDE);
    }

    private static ImageFile decode(String name, byte[] bytes, int longestSide) {
        var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
        Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
        if (ImageKind.of(bytes) == null || !readers.hasNext()) {
            throw new FormatException(name, "is not a PNG, JPEG, GIF or BMP image");
        }
        ImageReader reader = readers.next();
        try {
            reader.setInput(input);
            Dimension size = new Dimension(reader.getWidth(0), reader.getHeight(0));
            int step = 1 + (Math.max(size.width, size.height) - 1) / longestSide;
            ImageReadParam every = reader.getDefaultReadParam();
            every.setSourceSubsampling(step, step, 0, 0);
            return new ImageFile(bytes, size, reader.read(0, every));
        } catch (IOException | RuntimeException e) {
            throw new FormatException(name, "is a damaged image", e);
        } finally {
            reader.dispose();
        }
    }
}
