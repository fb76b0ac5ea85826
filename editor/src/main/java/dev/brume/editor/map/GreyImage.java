package dev.brume.editor.map;

import dev.brume.formats.FormatException;
import dev.brume.formats.Limits;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * A PNG read as numbers rather than as colours. Samples are taken as they are stored, at their full depth, because
 * {@link BufferedImage#getRGB} bends grey ones by a gamma curve and cuts them to 8 bits.
 */
public final class GreyImage {
    private static final int LONGEST_SIDE = Limits.MAX_CELLS + 1;
    private static final long MOST_MEGABYTES = 300;
    /** Deflate cannot pack more bytes than this into one. */
    private static final int BEST_COMPRESSION = 1032;

    private final BufferedImage pixels;

    /** The pixels of a row, each from 0 to 1. The grey of a colour is the mean of its red, green and blue. */
    @SuppressWarnings("ArrayRecordComponent") // The arrays are the caller's own, and are never compared.
    public record Row(double[] grey, double[] alpha) {}

    private GreyImage(BufferedImage pixels) {
        this.pixels = pixels;
    }

    /**
     * Reads a PNG of any depth: grey, indexed or colour.
     *
     * @throws FormatException if it is no PNG, is damaged, or claims a size that is too large to decode
     */
    public static GreyImage read(Path file) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            if (Files.size(file) < Long.BYTES
                    || !reader.getOriginatingProvider().canDecodeInput(in)) {
                throw new FormatException(file.toString(), "is not a PNG image; save it as one");
            }
            reader.setInput(in, true, true);
            checkSize(file, reader);
            return new GreyImage(reader.read(0));
        } catch (IIOException e) {
            throw new FormatException(file.toString(), "is a damaged PNG image", e);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        } finally {
            reader.dispose();
        }
    }

    public int width() {
        return pixels.getWidth();
    }

    public int height() {
        return pixels.getHeight();
    }

    /** Returns a row, counted from the top. */
    public Row row(int y) {
        int bands = pixels.getRaster().getNumBands();
        int[] samples = pixels.getRaster().getPixels(0, y, width(), 1, (int[]) null);
        Row row = new Row(new double[width()], new double[width()]);
        ColorModel model = pixels.getColorModel();
        int colors = model.getNumColorComponents();
        double white = (1 << model.getComponentSize(0)) - 1;
        for (int x = 0; x < width(); x++) {
            int first = x * bands;
            if (model instanceof IndexColorModel palette) {
                int index = samples[first];
                row.grey[x] = (palette.getRed(index) + palette.getGreen(index) + palette.getBlue(index)) / (3 * 255.0);
                row.alpha[x] = palette.getAlpha(index) / 255.0;
            } else {
                int sum = colors == 1 ? samples[first] : samples[first] + samples[first + 1] + samples[first + 2];
                row.grey[x] = sum / (colors * white);
                row.alpha[x] = bands > colors ? samples[first + colors] / white : 1;
            }
        }
        return row;
    }

    private static void checkSize(Path file, ImageReader reader) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        String size = width + "x" + height + " pixels";
        if (Math.max(width, height) > LONGEST_SIDE) {
            throw new FormatException(file.toString(), "is " + size + ", but a side may be at most " + LONGEST_SIDE);
        }
        int bits = Arrays.stream(reader.getRawImageType(0).getSampleModel().getSampleSize())
                .sum();
        long bytes = (long) width * height * bits / 8;
        if (bytes > MOST_MEGABYTES << 20) {
            throw new FormatException(
                    file.toString(),
                    "is " + size + ", which take over " + MOST_MEGABYTES + " MB; save it smaller, or as grey");
        }
        if (bytes > Files.size(file) * BEST_COMPRESSION) {
            throw new FormatException(file.toString(), "is a damaged PNG image: it is too short for " + size);
        }
    }
}
