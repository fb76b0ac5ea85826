package dev.brume.pipeline.bake;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.AtomicFiles;
import dev.brume.formats.level.LevelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Saves a baked level and its assets. */
public final class LevelWriter {
    private LevelWriter() {}

    /**
     * The files of a level.
     *
     * @param files the assets, the parts and, last, the manifest
     * @param bytes the size of the manifest and its parts, without the assets that levels share
     */
    public record Written(Path manifest, List<Path> files, long bytes) {}

    /**
     * Writes a level below {@code folder}, and its assets to the folder {@code assets} there. Every file is staged
     * before any is renamed, and the manifest is renamed last, so an interrupted write leaves the old level, or one
     * that refuses to load because a part does not match its checksum. A file that is already right is left alone.
     *
     * @param compress whether to compress the parts
     * @throws FormatException if a file cannot be written
     */
    public static Written write(Bake bake, Path folder, boolean compress) {
        List<Path> files = new ArrayList<>();
        long size = 0;
        try (AtomicFiles staged = new AtomicFiles()) {
            for (Map.Entry<String, byte[]> asset : bake.assets().entrySet()) {
                files.add(stage(staged, folder.resolve(Assets.FOLDER).resolve(asset.getKey()), asset.getValue()));
            }
            for (Map.Entry<String, byte[]> part :
                    LevelFiles.encode(bake.level(), compress).entrySet()) {
                files.add(stage(staged, folder.resolve(bake.name()).resolveSibling(part.getKey()), part.getValue()));
                size += part.getValue().length;
            }
            staged.commit();
        }
        return new Written(files.get(files.size() - 1), List.copyOf(files), size);
    }

    private static Path stage(AtomicFiles staged, Path file, byte[] bytes) {
        if (!holds(file, bytes)) {
            staged.stage(file, bytes);
        }
        return file;
    }

    private static boolean holds(Path file, byte[] bytes) {
        try {
            return Files.isRegularFile(file)
                    && Files.size(file) == bytes.length
                    && Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (IOException e) {
            return false;
        }
    }
}
