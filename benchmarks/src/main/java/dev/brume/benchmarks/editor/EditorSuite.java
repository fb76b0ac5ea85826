package dev.brume.benchmarks.editor;

import dev.brume.benchmarks.harness.Bench;
import dev.brume.benchmarks.harness.Suite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Shows that an edit or a frame costs the same on a large map as on a small one. */
public final class EditorSuite implements Suite {
    static final List<String> SIZE_ROWS = List.of("paint-size", "undo-size", "pick-size", "frame-size");
    /** What goes before a size row's name when it runs with 1,000 viewers patrolling. */
    static final String PLAYING = "playing-";

    static final String CULL_ROW = "frame-cull";

    @Override
    public List<String> rows() {
        List<String> rows = new ArrayList<>(SIZE_ROWS);
        SIZE_ROWS.forEach(row -> rows.add(PLAYING + row));
        rows.add(CULL_ROW);
        return rows;
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path userFolder = Files.createTempDirectory("brume-user");
        try {
            runTrial(bench, userFolder);
        } finally {
            try (Stream<Path> files = Files.walk(userFolder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private void runTrial(Bench bench, Path userFolder) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        if (System.getenv("DISPLAY") == null && Files.isExecutable(Path.of("/usr/bin/xvfb-run"))) {
            command.addAll(List.of("xvfb-run", "-a", "-s", "-screen 0 1600x1000x24"));
        }
        // A JVM of its own holds the editor to the 2 GB that a large map may take.
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx2g",
                "-Djoml.nounsafe=true",
                "--enable-native-access=ALL-UNNAMED",
                "-Dbrume.root=" + System.getProperty("brume.root"),
                "-Dbrume.userFolder=" + userFolder,
                "-cp",
                System.getProperty("java.class.path"),
                EditorTrial.class.getName(),
                bench.quick() ? "1" : "8"));
        rows().stream().filter(bench::wants).forEach(command::add);
        Process trial = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        trial.inputReader(StandardCharsets.UTF_8).lines().forEach(line -> report(bench, line));
        if (trial.waitFor() != 0) {
            throw new IllegalStateException("the editor's trial failed; see above");
        }
    }

    private static void report(Bench bench, String line) {
        String[] fields = line.split("\t", -1);
        if (fields.length != 3) {
            bench.note(line);
            return;
        }
        boolean culling = fields[0].equals(CULL_ROW);
        bench.ratio(
                fields[0],
                culling ? 20 : 0.67,
                Double.parseDouble(fields[1]),
                Double.parseDouble(fields[2]),
                culling ? "culling turned off" : "the same on 256x256 tiles");
    }
}
