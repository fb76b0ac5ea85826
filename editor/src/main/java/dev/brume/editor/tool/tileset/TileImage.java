package dev.brume.editor.tool.tileset;

import dev.brume.formats.FormatException;
import dev.brume.formats.tile.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An image file that tiles are to come from, decoded. */
public record TileImage(Path file, BufferedImage pixels) {
    /** Few graphics cards hold a larger texture. */
    private static final int LONGEST_SIDE = 16_384;

    private static final long MOST_PIXELS = 8192L * 8192;
    private static final Set<String> FORMATS = Set.of("png", "jpeg", "gif", "bmp");

    /**
     * Reads a file.
     *
     * @throws FormatException if it is no image that a level can hold
     */
    public static TileImage read(Path file) {
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            if (reader == null || !FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
                throw new FormatException(file.toString(), "is not a PNG, JPEG, GIF or BMP image");
            }
            reader.setInput(in);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > LONGEST_SIDE || (long) width * height > MOST_PIXELS) {
                throw new FormatException(
                        file.toString(),
                        "is " + width + "x" + height + " pixels; split it into sheets of at most 8192x8192");
            }
            return new TileImage(file.toAbsolutePath().normalize(), reader.read(0));
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }

    /** Returns it as a map refers to it. */
    public Image image() {
        return new Image(file.toString(), pixels.getWidth(), pixels.getHeight(), null);
    }

    /** Returns its file's name without the extension. */
    public String title() {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }
}
