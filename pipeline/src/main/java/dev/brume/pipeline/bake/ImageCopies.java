package dev.brume.pipeline.bake;

import dev.brume.formats.FormatException;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ImageKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map's tilesets and layers, with their images copied to the assets. One that cannot be read becomes magenta. */
final class ImageCopies {
    /** A PNG of one magenta pixel. */
    private static final String PLACEHOLDER =
            "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z/AfAAQAAf8iCjrwAAAAAElFTkSuQmCC";

    private static final long LARGEST_FILE = 256L << 20;

    private final Assets assets;
    private final Map<String, Copy> copies = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private List<Tileset> sourceTilesets = List.of();
    private List<Layer> sourceLayers = List.of();
    private List<Tileset> tilesets = List.of();
    private List<Layer> layers = List.of();

    private record Copy(String path, @Nullable String warning) {}

    ImageCopies(Assets assets) {
        this.assets = assets;
    }

    /** Follows a map. Each image is read only once. */
    void update(MapSnapshot map) {
        if (!map.tilesets().equals(sourceTilesets) || !map.layers().equals(sourceLayers)) {
            sourceTilesets = map.tilesets();
            sourceLayers = map.layers();
            warnings.clear();
            tilesets = List.copyOf(sourceTilesets.stream()
                    .map(set -> set.withImages(this::copied))
                    .toList());
            layers = List.copyOf(sourceLayers.stream()
                    .map(layer -> layer.withImages(this::copied))
                    .toList());
        }
    }

    /** Replaces the copies of some files, for the next update. One that is given no bytes is then read again. */
    void reload(Map<Path, byte[]> images) {
        images.forEach((file, bytes) -> {
            ImageKind kind = ImageKind.of(bytes);
            copies.keySet().removeIf(path -> Path.of(path).equals(file));
            if (kind != null) {
                copies.put(file.toString(), new Copy(add(file, kind, bytes), null));
            }
            sourceTilesets = List.of();
            sourceLayers = List.of();
        });
    }

    List<Tileset> tilesets() {
        return tilesets;
    }

    List<Layer> layers() {
        return layers;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns every file that was asked for, whether or not it exists. */
    List<Path> inputs() {
        return copies.keySet().stream().map(Path::of).toList();
    }

    private Image copied(Image image) {
        Copy copy = copies.computeIfAbsent(image.path(), this::copy);
        if (copy.warning() != null) {
            warnings.add(copy.warning());
        }
        return image.withPath(copy.path());
    }

    private Copy copy(String path) {
        try {
            return new Copy(add(Path.of(path)), null);
        } catch (FormatException e) {
            String placeholder = assets.add(
                    Asset.ofFile("missing", ".png", Base64.getDecoder().decode(PLACEHOLDER)));
            return new Copy(placeholder, e.getMessage() + "; it is drawn in magenta");
        }
    }

    private String add(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE || !Files.isRegularFile(file)) {
                throw new FormatException(file.toString(), "is not an image file of at most 256 MB");
            }
            byte[] bytes = Files.readAllBytes(file);
            ImageKind kind = ImageKind.of(bytes);
            if (kind == null) {
                throw new FormatException(file.toString(), "is not a PNG, JPEG, GIF or BMP image");
            }
            return add(file, kind, bytes);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }

    private String add(Path file, ImageKind kind, byte[] bytes) {
        return assets.add(Asset.ofFile(String.valueOf(file.getFileName()), kind.extension(), bytes));
    }
}
