package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.batch.Batch;
import dev.brume.pipeline.batch.Watcher;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "bake",
        description = {
            "Turns maps into the levels that a game loads.",
            "Each map gives DIR/NAME.level.json and its parts; images and models go to DIR/assets. A map is baked again"
                    + " only when it, its assets, its rules or the options changed, or its output is missing or"
                    + " damaged. An LDtk project gives DIR/NAME/LEVEL.level.json."
        },
        sortOptions = false,
        footerHeading = BrumeCommand.EXAMPLES,
        footer = {
            "  brume bake maps -o out",
            "  brume bake island.map.json arena.map -o out --no-compress",
            "  brume bake keep.tmx world.ldtk -o out --opaque Trees --solid Water",
            "  brume bake maps -o ../game/levels --watch"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class BakeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    BatchOptions options;

    @Option(names = "--watch", description = "Keep running, and bake each change when it is saved.")
    boolean watch;

    @Option(names = "--force", description = "Bake even the maps that are up to date.")
    boolean force;

    @Option(names = "--no-compress", description = "Store fog and terrain without zlib.")
    boolean noCompress;

    @Override
    public Integer call() {
        Batch batch = options.batch(spec, force);
        Console console = new Console(spec.commandLine());
        try {
            if (watch) {
                keepBaking(console);
            }
            BatchReport report = new BatchReport(console, BatchReport.BAKE, options.json, true);
            batch.bake(!noCompress, report);
            return report.finish() ? ExitCode.OK : ExitCode.SOFTWARE;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return watch ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }

    private void keepBaking(Console console) throws InterruptedException {
        Watcher watcher = new Watcher(options.batch(spec, false));
        for (boolean first = true; ; first = false) {
            BatchReport report = new BatchReport(console, BatchReport.BAKE, options.json, first);
            try {
                options.batch(spec, force && first).bake(!noCompress, watcher.following(report));
            } catch (FormatException e) {
                // A flag that never matched is a mistake; one whose layer was just renamed may match again.
                if (first && report.isEmpty()) {
                    throw e;
                }
                console.error(e);
            }
            report.finish();
            if (first && !options.json) {
                console.line("Watching for changes; Ctrl+C stops.");
            }
            watcher.awaitChange();
        }
    }
}
