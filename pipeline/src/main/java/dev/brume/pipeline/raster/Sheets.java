package dev.brume.pipeline.raster;

import dev.brume.formats.FormatException;
import dev.brume.formats.tile.Sprite;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The images of tilesets, each read once. One that cannot be read is a warning, and its tiles are magenta. */
final class Sheets {
    private static final int MAGENTA = 0xffff_00ff;

    private final Map<String, Optional<BufferedImage>> images = new HashMap<>();
    private final Consumer<String> warnings;

    Sheets(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /** Returns a tile's picture, multiplied by a tint. */
    Pixels cut(Sprite sprite, int tint) {
        BufferedImage image =
                images.computeIfAbsent(sprite.image().path(), this::read).orElse(null);
        if (image == null || sprite.width() > image.getWidth() || sprite.height() > image.getHeight()) {
            Pixels placeholder = new Pixels(1, 1);
            placeholder.argb[0] = MAGENTA;
            return placeholder;
        }
        Integer transparent = sprite.image().transparent();
        Pixels pixels = new Pixels(sprite.width(), sprite.height());
        for (int i = 0; i < pixels.argb.length; i++) {
            int argb = colorAt(image, sprite.x() + i % pixels.width, sprite.y() + i / pixels.width);
            if (transparent == null || argb != (0xff00_0000 | transparent)) {
                pixels.argb[i] = Blending.premultiplied(Blending.multiplied(argb, tint));
            }
        }
        return pixels;
    }

    private static int colorAt(BufferedImage image, int x, int y) {
        if (x < 0 || x >= image.getWidth() || y < 0 || y >= image.getHeight()) {
            return 0;
        }
        int argb = image.getRGB(x, y);
        if (image.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return argb;
        }
        // Java takes a grey file to be linear, and would brighten it.
        int grey = image.getRaster().getSample(x, y, 0)
                >> Math.max(0, image.getColorModel().getComponentSize(0) - 8);
        return (argb & 0xff00_0000) | grey * 0x01_0101;
    }

    private Optional<BufferedImage> read(String path) {
        try (InputStream in = Files.newInputStream(Path.of(path))) {
            BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(in));
            if (image == null) {
                throw new IOException("it is not a PNG, JPEG, GIF or BMP image");
            }
            return Optional.of(image);
        } catch (IOException | RuntimeException e) {
            IOException cause = e instanceof IOException io ? io : new IOException("the image is damaged", e);
            warnings.accept(FormatException.unreadable(path, cause).getMessage() + "; it is drawn in magenta");
            return Optional.empty();
        }
    }
}
