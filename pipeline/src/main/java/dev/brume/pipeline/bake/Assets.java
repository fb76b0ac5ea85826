package dev.brume.pipeline.bake;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** The files that a level needs in the folder that all levels share, named by content. Safe on any thread. */
final class Assets {
    static final String FOLDER = "assets";

    private static final int LONGEST_STEM = 40;
    private static final int HASH_BYTES = 8;

    private final String prefix;
    private final Map<String, byte[]> files = new ConcurrentSkipListMap<>();

    /** Starts with no files, for a manifest that lies {@code depth} folders below the output folder. */
    Assets(int depth) {
        prefix = "../".repeat(depth) + FOLDER + "/";
    }

    /**
     * Returns a name made of a readable stem and a hash of the contents. It is plain lower-case ASCII whatever the
     * original was, so it opens on every player's system and cannot lead out of the folder.
     */
    static String nameFor(String original, List<byte[]> contents) {
        String stem = Normalizer.normalize(original, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?s)\\p{M}|(?<=.)\\..*", "")
                .replaceAll("[^a-z0-9_]+", "-")
                .replaceAll("^-|-$", "");
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            contents.forEach(digest::update);
            return (stem.isEmpty() ? "asset" : stem.substring(0, Math.min(stem.length(), LONGEST_STEM))) + "-"
                    + HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }

    /** Adds a file, given its extension with the dot, under a name of its content, and returns its path from the manifest. */
    String add(String original, String extension, byte[] bytes) {
        return put(nameFor(original, List.of(bytes)) + extension, bytes);
    }

    /** Adds a file whose name already follows from its content, and returns its path from the manifest. */
    String put(String name, byte[] bytes) {
        files.putIfAbsent(name, bytes);
        return pathOf(name);
    }

    /** Returns the path from the manifest of a file in the folder. */
    String pathOf(String name) {
        return prefix + name;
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
