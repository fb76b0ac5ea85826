package dev.brume.pipeline.raster;

import dev.brume.formats.FormatException;
import dev.brume.formats.tile.Sprite;
import dev.brume.pipeline.image.DecodedImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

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
        return image.getRGB(x, y);
    }

    private Optional<BufferedImage> read(String path) {
        FormatException failure;
        try {
            return Optional.of(DecodedImage.whole(path, Files.readAllBytes(Path.of(path))));
        } catch (IOException e) {
            failure = FormatException.unreadable(path, e);
        } catch (FormatException e) {
            failure = e;
        }
        warnings.accept(failure.getMessage() + "; it is drawn in magenta");
        return Optional.empty();
    }
}
