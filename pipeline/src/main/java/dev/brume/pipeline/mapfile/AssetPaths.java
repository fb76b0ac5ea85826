package dev.brume.pipeline.mapfile;

import dev.brume.formats.tile.Image;
import java.nio.file.Path;
import java.util.Objects;

/** Turns the paths in a map's file, which are relative and use {@code /}, into absolute ones and back. */
final class AssetPaths {
    private final Path folder;

    AssetPaths(Path mapFile) {
        folder = mapFile.toAbsolutePath().normalize().resolveSibling("");
    }

    Path absolute(String saved) {
        if (saved.isEmpty()) {
            throw new IllegalArgumentException("the path of a file is empty");
        }
        return folder.resolve(saved.replace('\\', '/')).normalize();
    }

    Image absolute(Image saved) {
        return saved.withPath(absolute(saved.path()).toString());
    }

    /** Returns the path to save. It stays absolute only if it is on another drive. */
    String relative(Path file) {
        Path whole = folder.resolve(file).normalize();
        Path path = Objects.equals(whole.getRoot(), folder.getRoot()) ? folder.relativize(whole) : whole;
        return path.toString().isEmpty() ? "." : path.toString().replace('\\', '/');
    }

    Image relative(Image image) {
        return image.withPath(relative(folder.resolve(image.path())));
    }
}
