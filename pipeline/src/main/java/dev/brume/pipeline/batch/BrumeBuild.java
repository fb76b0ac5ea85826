package dev.brume.pipeline.batch;

import java.net.URISyntaxException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.security.CodeSource;

/** Says which Brume is running. */
public final class BrumeBuild {
    /** The release, as in the Maven build. */
    public static final String VERSION = "0.1.0";

    private BrumeBuild() {}

    /** Returns a text that changes with the code, so that a rebuilt Brume bakes everything again. */
    static String identity() {
        CodeSource source = BrumeBuild.class.getProtectionDomain().getCodeSource();
        try {
            return source == null
                    ? VERSION
                    : VERSION + " "
                            + Fingerprints.read(Path.of(source.getLocation().toURI()));
        } catch (URISyntaxException | FileSystemNotFoundException | IllegalArgumentException e) {
            return VERSION;
        }
    }
}
