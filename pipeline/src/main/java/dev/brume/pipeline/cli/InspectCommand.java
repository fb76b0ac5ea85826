package dev.brume.pipeline.cli;

import dev.brume.pipeline.batch.Failures;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "inspect",
        description = {
            "Describes maps, models and baked files.",
            "Inspecting a level also checks each of its parts, meshes and images."
        },
        sortOptions = false,
        footerHeading = BrumeCommand.EXAMPLES,
        footer = {
            "  brume inspect maps/island.map.json",
            "  brume inspect props/oak.glb props/wall.obj --json",
            "  brume inspect out/island.level.json out/island.fog"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class InspectCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Any of: " + Inspection.KNOWN + ".")
    List<Path> files;

    @Option(names = "--json", description = "Print one JSON object for each file.")
    boolean json;

    @Override
    public Integer call() {
        Console console = new Console(spec.commandLine());
        int status = ExitCode.OK;
        for (Path file : files) {
            try {
                print(console, file, Inspection.of(file, console::warning));
            } catch (RuntimeException e) {
                console.error(Failures.of(file, e));
                status = ExitCode.SOFTWARE;
            }
        }
        return status;
    }

    private void print(Console console, Path file, Inspection inspection) {
        if (json) {
            console.json(new Facts()
                    .put("file", file.toString())
                    .put("kind", inspection.kind())
                    .putAll(inspection.facts()));
        } else {
            console.line(file + ": " + inspection.kind());
            inspection.facts().toLines().forEach(console::line);
        }
    }
}
