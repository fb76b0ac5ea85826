package dev.brume.pipeline.export;

import dev.brume.formats.level.Level;
import dev.brume.pipeline.model.ImageKind;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Decodes a level's images and encodes new ones. What cannot be decoded is magenta, with a warning. */
final class Images {
    private static final long MOST_PIXELS = 8192L * 8192;
    private static final int MAGENTA = 0xffff_00ff;

    private final Level level;
    private final Consumer<String> warnings;

    Images(Level level, Consumer<String> warnings) {
        this.level = level;
        this.warnings = warnings;
    }

    /** Returns an image as one of the two kinds that glTF allows. */
    byte[] forGltf(String path) {
        byte[] bytes = level.readAsset(path);
        ImageKind kind = ImageKind.of(bytes);
        return kind == ImageKind.PNG || kind == ImageKind.JPEG ? bytes : png(decode(path));
    }

    BufferedImage decode(String path) {
        var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(level.readAsset(path)));
        try {
            ImageReader reader = ImageIO.getImageReaders(input).next();
            reader.setInput(input);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                return magenta(path, "has more than 8192x8192 pixels");
            }
            return toArgb(reader.read(0));
        } catch (IOException | RuntimeException e) {
            return magenta(path, "is a damaged image");
        }
    }

    static byte[] png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static BufferedImage toArgb(BufferedImage source) {
        BufferedImage image = new BufferedImage(source.getWidth(), source.getHeight(), BufferedImage.TYPE_INT_ARGB);
        // Java takes grey samples to be linear, and would brighten them.
        boolean grey = source.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        int brightest = (1 << source.getColorModel().getComponentSize(0)) - 1;
        for (int y = 0; y < source.getHeight(); y++) {
            for (int x = 0; x < source.getWidth(); x++) {
                int argb = source.getRGB(x, y);
                if (grey) {
                    argb = (argb & 0xff00_0000) | (source.getRaster().getSample(x, y, 0) * 255 / brightest * 0x010101);
                }
                image.setRGB(x, y, argb);
            }
        }
        return image;
    }

    private BufferedImage magenta(String path, String problem) {
        warnings.accept(path + ": " + problem + "; it is drawn in magenta");
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, MAGENTA);
        return image;
    }
}
