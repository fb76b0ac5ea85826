package dev.brume.formats.level;

import dev.brume.formats.io.BinaryFormat;

/**
 * What a manifest records of a binary file, so that one from another bake is never taken for it.
 *
 * @param path relative to the manifest's folder
 * @param checksum the CRC-32 with which the file ends
 */
public record StoredFile(String path, int size, int checksum) {
    static StoredFile of(String path, byte[] bytes) {
        return new StoredFile(path, bytes.length, BinaryFormat.storedChecksum(bytes));
    }
}
