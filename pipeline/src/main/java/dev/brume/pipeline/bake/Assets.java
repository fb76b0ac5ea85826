package dev.brume.pipeline.bake;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** The files that a level needs in the folder that all levels share. Safe on any thread. */
final class Assets {
    static final String FOLDER = "assets";

    private final String prefix;
    private final Map<String, byte[]> files = new ConcurrentSkipListMap<>();

    /** Starts with no files, for a manifest that lies {@code depth} folders below the output folder. */
    Assets(int depth) {
        prefix = "../".repeat(depth) + FOLDER + "/";
    }

    /** Adds an asset's files, and returns its path from the manifest. */
    String add(Asset asset) {
        asset.files().forEach(files::putIfAbsent);
        return prefix + asset.path();
    }

    /** Opens a path from the manifest. */
    InputStream open(String path) throws NoSuchFileException {
        byte[] bytes = path.startsWith(prefix) ? files.get(path.substring(prefix.length())) : null;
        if (bytes == null) {
            throw new NoSuchFileException(path);
        }
        return new ByteArrayInputStream(bytes);
    }

    /** Returns the files by their path within the folder. */
    Map<String, byte[]> files() {
        return Collections.unmodifiableMap(files);
    }
}
