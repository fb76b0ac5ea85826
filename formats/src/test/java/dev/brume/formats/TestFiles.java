package dev.brume.formats;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the checkout and the corpus of public maps and models. */
public final class TestFiles {
    private TestFiles() {}

    /** Returns a path in this checkout. */
    public static Path inProject(String path) {
        return Path.of(System.getProperty("brume.root", ".."))
                .resolve(path)
                .toAbsolutePath()
                .normalize();
    }

    /** Returns a path in the corpus, and skips the test if there is no corpus. */
    public static Path inCorpus(String path) {
        Path corpus = Path.of(System.getProperty("brume.corpus", "corpus"))
                .toAbsolutePath()
                .normalize();
        require(Files.isDirectory(corpus), "there is no corpus at " + corpus + "; set -Dbrume.corpus");
        return corpus.resolve(path);
    }

    /** Returns, sorted, the files below a folder of the corpus whose names end with {@code suffix}. */
    public static List<Path> allInCorpus(String folder, String suffix) {
        try (Stream<Path> files = Files.walk(inCorpus(folder))) {
            List<Path> found = files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
            require(!found.isEmpty(), "the corpus has no " + suffix + " files in " + folder);
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Skips the test unless {@code present}; fails it instead when every test is required to run. */
    public static void require(boolean present, String whatIsMissing) {
        if (present) {
            return;
        }
        if (Boolean.getBoolean("brume.requireAll")) {
            fail(whatIsMissing);
        }
        System.err.println("Skipped: " + whatIsMissing);
        abort(whatIsMissing);
    }
}
