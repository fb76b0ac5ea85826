package dev.brume.benchmarks.bake;

import dev.brume.formats.FormatException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Runs the two programs as a build script would, and returns the nanoseconds from their start to their exit. */
final class Commands {
    private final Path launcher = Path.of(System.getProperty("brume.root", "."), "brume");
    private final Path scratch;

    Commands(Path scratch) {
        this.scratch = scratch;
    }

    /** Makes the launcher build Brume now, if it must, so that no timed run does. */
    void prepare() throws IOException, InterruptedException {
        run(launcher, "--version");
    }

    static boolean hasTiled() {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "tiled")));
    }

    long bake(Path input, Path output) throws IOException, InterruptedException {
        return run(launcher, "bake", input, "-o", output);
    }

    long export(Path map, Path json) throws IOException, InterruptedException {
        return run("tiled", "--export-map", "json", map, json);
    }

    private long run(Object... words) throws IOException, InterruptedException {
        Path log = scratch.resolve("log.txt");
        ProcessBuilder command = new ProcessBuilder(
                        Arrays.stream(words).map(Object::toString).toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put("QT_QPA_PLATFORM", "offscreen");
        long start = System.nanoTime();
        int status = command.start().waitFor();
        long nanos = System.nanoTime() - start;
        if (status != 0) {
            throw new FormatException(String.join(" ", command.command()), "failed: " + Files.readString(log));
        }
        return nanos;
    }
}
