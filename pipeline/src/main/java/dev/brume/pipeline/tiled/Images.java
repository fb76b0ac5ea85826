package dev.brume.pipeline.tiled;

import dev.brume.formats.tile.Image;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the images that elements name, and their sizes, which old files leave out and an artist may have changed. One
 * that cannot be read keeps the size that was saved; the bake warns of it.
 */
final class Images {
    private static final int MAX_SIDE = 65_536;
    private static final long PNG_SIGNATURE = 0x8950_4e47_0d0a_1a0aL;
    private static final int PNG_HEADER_BYTES = 24;
    private static final Size UNKNOWN = new Size(0, 0);

    private final Sources sources;
    private final Map<Path, Size> sizes = new HashMap<>();

    private record Size(int width, int height) {
        boolean isValid() {
            return width > 0 && height > 0 && width <= MAX_SIDE && height <= MAX_SIDE;
        }
    }

    Images(Sources sources) {
        this.sources = sources;
    }

    /** Returns the image of a tileset, a tile or a layer, which is one pixel if nothing gives its size. */
    @Nullable
    Image of(Element owner) {
        if (owner.data() != null || owner.text("image").startsWith("data:")) {
            sources.warn(owner, "an image that is embedded in the file is left out; save it as a file of its own");
            return null;
        }
        if (!owner.has("image")) {
            return null;
        }
        Path file = sources.use(owner.path("image"));
        Size size = sizes.computeIfAbsent(file, Images::measure);
        if (!size.isValid()) {
            size = new Size(owner.integer("imagewidth", 0), owner.integer("imageheight", 0));
        }
        size = size.isValid() ? size : new Size(1, 1);
        Integer transparent = owner.has("transparentcolor") ? owner.color("transparentcolor", 0) & 0xff_ffff : null;
        return new Image(file.toString(), size.width(), size.height(), transparent);
    }

    private static Size measure(Path file) {
        if (!Files.isRegularFile(file)) {
            return UNKNOWN;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            // Starting ImageIO takes longer than baking a small map, and nearly every image is a PNG.
            ByteBuffer header = ByteBuffer.wrap(bytes.readNBytes(PNG_HEADER_BYTES));
            return header.remaining() == PNG_HEADER_BYTES && header.getLong(0) == PNG_SIGNATURE
                    ? new Size(header.getInt(16), header.getInt(20))
                    : measureAnyKind(file);
        } catch (IOException | RuntimeException e) {
            // ImageIO reports damage with several unchecked types.
            return UNKNOWN;
        }
    }

    private static Size measureAnyKind(Path file) throws IOException {
        try (ImageInputStream bytes = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(bytes);
            if (!readers.hasNext()) {
                return UNKNOWN;
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(bytes);
                return new Size(reader.getWidth(0), reader.getHeight(0));
            } finally {
                reader.dispose();
            }
        }
    }
}
