package dev.brume.pipeline.image;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.model.ImageKind;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An image's size in its file, and its pixels as sRGB with straight alpha, which may be fewer. */
public record DecodedImage(int width, int height, BufferedImage pixels) {
    /** Few graphics cards hold a larger texture. */
    private static final int LONGEST_SIDE = 16_384;

    private static final long MOST_PIXELS = 8192L * 8192;

    /**
     * Returns every pixel of an image.
     *
     * @throws FormatException naming {@code name}, if it is no image, is damaged or claims too many pixels
     */
    public static BufferedImage whole(String name, byte[] bytes) {
        return reduced(name, bytes, LONGEST_SIDE).pixels;
    }

    /** As {@link #whole}, but skips rows and columns so that neither side is longer than {@code longestSide}. */
    public static DecodedImage reduced(String name, byte[] bytes, int longestSide) {
        var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
        Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
        if (ImageKind.of(bytes) == null || !readers.hasNext()) {
            throw new FormatException(name, "is not a PNG, JPEG, GIF or BMP image");
        }
        ImageReader reader = readers.next();
        try {
            reader.setInput(input);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > LONGEST_SIDE || (long) width * height > MOST_PIXELS) {
                throw new FormatException(
                        name, "is " + width + "x" + height + " pixels; split it into sheets of at most 8192x8192");
            }
            int step = 1 + (Math.max(width, height) - 1) / longestSide;
            ImageReadParam every = reader.getDefaultReadParam();
            every.setSourceSubsampling(step, step, 0, 0);
            return new DecodedImage(width, height, toArgb(reader.read(0, every)));
        } catch (IOException | RuntimeException e) {
            // ImageIO reports damage with several unchecked types.
            throw e instanceof FormatException refusal ? refusal : new FormatException(name, "is a damaged image", e);
        } finally {
            reader.dispose();
        }
    }

    private static BufferedImage toArgb(BufferedImage source) {
        BufferedImage image = new BufferedImage(source.getWidth(), source.getHeight(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setComposite(AlphaComposite.Src);
        graphics.drawImage(source, 0, 0, null);
        graphics.dispose();
        if (source.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            // Java takes grey samples to be linear, and would brighten them.
            int brightest = (1 << source.getColorModel().getComponentSize(0)) - 1;
            for (int y = 0; y < source.getHeight(); y++) {
                for (int x = 0; x < source.getWidth(); x++) {
                    int grey = source.getRaster().getSample(x, y, 0) * 255 / brightest;
                    image.setRGB(x, y, (image.getRGB(x, y) & 0xff00_0000) | grey * 0x01_0101);
                }
            }
        }
        return image;
    }
}
