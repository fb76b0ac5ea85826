package dev.brume.pipeline.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.Adler32;
import java.util.zip.CRC32C;

/** Short texts that change when a file's bytes do, each computed once in a run. Safe on any thread. */
final class Fingerprints {
    private static final String ABSENT = "absent";
    private static final String UNSETTLED = "changed during the bake";

    private final Instant start = Instant.now();
    private final Map<Path, String> known = new ConcurrentHashMap<>();

    /**
     * Reads a file now. The checksums are fast from the JVM's first instruction on, as a digest is not. Plain CRC-32
     * would not do: it is the same for every file that ends in its own CRC-32, as baked parts do.
     */
    static String read(Path file) {
        if (!Files.isRegularFile(file)) {
            return ABSENT;
        }
        try (InputStream in = Files.newInputStream(file)) {
            CRC32C crc = new CRC32C();
            Adler32 adler = new Adler32();
            byte[] buffer = new byte[Math.max(1 << 10, Math.min(1 << 16, in.available()))];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                crc.update(buffer, 0, count);
                adler.update(buffer, 0, count);
            }
            return HexFormat.of().toHexDigits(crc.getValue() << 32 | adler.getValue());
        } catch (IOException e) {
            return ABSENT;
        }
    }

    /** Returns a file's fingerprint as it was when first asked for. */
    String of(Path file) {
        return known.computeIfAbsent(file, Fingerprints::read);
    }

    /** The same, unless the file was written in this run: then the bake may have seen either version of it. */
    String ofInput(Path file) {
        String fingerprint = of(file);
        try {
            Instant written = Files.getLastModifiedTime(file).toInstant();
            return written.isAfter(start) && !written.isAfter(Instant.now()) ? UNSETTLED : fingerprint;
        } catch (IOException e) {
            return fingerprint;
        }
    }
}
