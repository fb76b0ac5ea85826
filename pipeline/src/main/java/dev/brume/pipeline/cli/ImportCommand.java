package dev.brume.pipeline.cli;

import dev.brume.pipeline.batch.Batch;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description = {
            "Turns Tiled, LDtk and MovingAI maps into editable Brume maps.",
            "Each gives DIR/NAME.map.json, and an LDtk project DIR/NAME/LEVEL.map.json. Images and models stay where"
                    + " they are, and the source is never written."
        },
        sortOptions = false,
        footerHeading = BrumeCommand.EXAMPLES,
        footer = {
            "  brume import tiled -o maps",
            "  brume import keep.tmx -o maps --opaque Trees --solid Trees --cover Reeds",
            "  brume import world.ldtk -o maps --force"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ImportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    BatchOptions options;

    @Option(names = "--force", description = "Replace maps that exist and differ, losing any edits to them.")
    boolean force;

    @Override
    public Integer call() throws InterruptedException {
        Batch batch = options.batch(spec, force);
        BatchReport report = new BatchReport(new Console(spec.commandLine()), BatchReport.IMPORT, options.json, true);
        batch.importAll(report);
        return report.finish() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
