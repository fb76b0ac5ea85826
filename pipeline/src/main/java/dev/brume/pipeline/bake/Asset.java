package dev.brume.pipeline.bake;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * An image, a mesh or a model, named by its content. Paths are within the folder of assets.
 *
 * @param files the one at {@code path}, and those that it refers to
 */
record Asset(String path, Map<String, byte[]> files) {
    private static final int LONGEST_STEM = 40;
    private static final int HASH_BYTES = 8;

    /** Returns an asset of one file, whose extension starts with its dot. */
    static Asset ofFile(String original, String extension, byte[] bytes) {
        String path = nameFor(original, List.of(bytes)) + extension;
        return new Asset(path, Map.of(path, bytes));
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
}
