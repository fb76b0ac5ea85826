package dev.brume.pipeline.cli;

import dev.brume.pipeline.batch.Failures;
import dev.brume.pipeline.mapfile.MapSource;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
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
            "  brume inspect keep.tmx world.ldtk",
            "  brume inspect props/oak.glb props/wall.obj --json",
            "  brume inspect out/island.level.json out/island.fog"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class InspectCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Any of: " + Inspection.KNOWN + ".")
    List<Path> files;

    @Mixin
    MapOptions maps;

    @Option(names = "--json", description = "Print one JSON object for each file, or each level of an LDtk project.")
    boolean json;

    private boolean failed;

    @Override
    public Integer call() {
        Console console = new Console(spec.commandLine());
        for (Path file : files) {
            attempt(console, file, () -> {
                if (Inspection.knows(file)) {
                    print(console, file, Inspection.of(file, console::warning));
                    return;
                }
                for (MapSource source : maps.list(file)) {
                    attempt(
                            console,
                            file,
                            () -> print(console, file, Inspection.ofMap(source, maps.load(source, console, false))));
                }
            });
        }
        if (!failed) {
            maps.checkFlags();
        }
        return failed ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private void attempt(Console console, Path file, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            console.error(Failures.of(file, e));
            failed = true;
        }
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
