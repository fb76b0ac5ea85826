package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.batch.Batch;
import dev.brume.pipeline.batch.Watcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "bake",
        description = {
            "Turns maps into the levels that a game loads.",
            "Each map gives DIR/NAME.level.json and its parts; images and models go to DIR/assets. A map is baked again"
                    + " only when it, its assets or the options changed, or its output is missing or damaged."
        },
        sortOptions = false,
        footerHeading = BrumeCommand.EXAMPLES,
        footer = {
            "  brume bake maps -o out",
            "  brume bake island.map.json arena.map -o out --no-compress",
            "  brume bake maps -o ../game/levels --watch"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class BakeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "1..*",
            paramLabel = "MAP_OR_FOLDER",
            description = "Brume maps (.map.json), MovingAI grids (.map), or folders to search and mirror.")
    List<Path> inputs;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "Where to write the levels.")
    Path output;

    @Option(names = "--watch", description = "Keep running, and bake each change when it is saved.")
    boolean watch;

    @Option(names = "--force", description = "Bake even the maps that are up to date.")
    boolean force;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            description = "Bake N maps at once (default: one for each core).")
    int jobs = Math.min(Runtime.getRuntime().availableProcessors(), Batch.MAX_JOBS);

    @Option(names = "--no-compress", description = "Store fog and terrain without zlib.")
    boolean noCompress;

    @Option(names = "--json", description = "Print one JSON object for each map.")
    boolean json;

    @Override
    public Integer call() {
        if (jobs < 1 || jobs > Batch.MAX_JOBS) {
            throw new ParameterException(
                    spec.commandLine(), "--jobs is " + jobs + ", but must be from 1 to " + Batch.MAX_JOBS);
        }
        if (Files.exists(output) && !Files.isDirectory(output)) {
            throw new FormatException(output.toString(), "is a file, but -o must name a folder");
        }
        Console console = new Console(spec.commandLine());
        try {
            if (watch) {
                keepBaking(console);
            }
            BakeReport report = new BakeReport(console, json, true);
            batch(force).run(report::add);
            return report.finish() ? ExitCode.OK : ExitCode.SOFTWARE;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return watch ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }

    private void keepBaking(Console console) throws InterruptedException {
        Watcher watcher = new Watcher(batch(false));
        for (boolean first = true; ; first = false) {
            BakeReport report = new BakeReport(console, json, first);
            batch(force && first).run(outcome -> {
                watcher.add(outcome.inputs());
                report.add(outcome);
            });
            report.finish();
            if (first && !json) {
                console.line("Watching for changes; Ctrl+C stops.");
            }
            watcher.awaitChange();
        }
    }

    private Batch batch(boolean evenIfUpToDate) {
        return new Batch(inputs, output, !noCompress, evenIfUpToDate, jobs);
    }
}
