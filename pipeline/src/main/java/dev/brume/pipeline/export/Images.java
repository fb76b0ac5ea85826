package dev.brume.pipeline.export;

import dev.brume.formats.FormatException;
import dev.brume.formats.level.Level;
import dev.brume.pipeline.image.DecodedImage;
import dev.brume.pipeline.model.ImageKind;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Decodes a level's images and encodes new ones. What cannot be decoded is magenta, with a warning. */
final class Images {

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
        try {
            return DecodedImage.whole(path, level.readAsset(path));
        } catch (FormatException e) {
            warnings.accept(e.getMessage() + "; it is drawn in magenta");
            BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
            image.setRGB(0, 0, MAGENTA);
            return image;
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
}
