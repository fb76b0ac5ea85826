package dev.brume.pipeline.bake;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.model.Model;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Copies a model's own files to the assets. A model of several files gets a folder, in which they lie as they did, so
 * that the copy still finds its buffers and textures.
 */
final class SourceCopy {
    private SourceCopy() {}

    /** Adds the files, and returns the path from the manifest of the model's copy. */
    static String add(Model model, Assets assets) {
        List<Path> files = model.files();
        String name = String.valueOf(files.get(0).getFileName());
        if (files.size() == 1) {
            String extension = name.substring(name.lastIndexOf('.')).toLowerCase(Locale.ROOT);
            return assets.add(name, extension, read(files.get(0)));
        }
        Path root = commonFolder(files);
        Map<String, byte[]> copies = new TreeMap<>();
        for (Path file : files) {
            copies.put(pathBelow(root, file), read(file));
        }
        List<byte[]> contents = new ArrayList<>();
        copies.forEach((path, bytes) -> {
            contents.add((path + "\0" + bytes.length + "\0").getBytes(StandardCharsets.UTF_8));
            contents.add(bytes);
        });
        String folder = Assets.nameFor(name, contents) + "/";
        copies.forEach((path, bytes) -> assets.put(folder + path, bytes));
        return assets.pathOf(folder + pathBelow(root, files.get(0)));
    }

    private static Path commonFolder(List<Path> files) {
        Path root = Objects.requireNonNull(files.get(0).getParent());
        for (Path file : files) {
            while (!file.startsWith(root)) {
                root = Objects.requireNonNull(root.getParent());
            }
        }
        return root;
    }

    private static String pathBelow(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }
}
