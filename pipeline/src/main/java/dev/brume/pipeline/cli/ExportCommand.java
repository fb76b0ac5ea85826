package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.batch.Failures;
import dev.brume.pipeline.export.EngineExport;
import dev.brume.pipeline.map.MapSnapshot;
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
        name = "export",
        description = {
            "Writes a map for Unity, Godot, three.js and other engines.",
            "NAME.glb is the scene, each NAME.LAYER.png a fog layer, and NAME.export.json lists props, markers and volumes."
        },
        sortOptions = false,
        footerHeading = BrumeCommand.EXAMPLES,
        footer = {
            "  brume export maps/island.map.json -o game/levels",
            "  brume export world.ldtk --level Cave -o game/levels",
            "  brume export maps/continent.map.json -o game/levels --no-scene"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ExportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP", description = "The map to export.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write into.")
    Path folder;

    @Option(names = "--no-scene", description = "Write only the fog images and the JSON file.")
    boolean noScene;

    @Mixin
    MapOptions maps;

    @Option(names = "--json", description = "Print one JSON object that lists the files.")
    boolean json;

    @Override
    public Integer call() {
        Console console = new Console(spec.commandLine());
        try {
            MapOptions.One one = maps.loadOne(file, console, true);
            export(one.map(), one.source().name(), console);
        } catch (RuntimeException e) {
            throw Failures.of(file, e);
        }
        return ExitCode.OK;
    }

    private void export(MapSnapshot map, String name, Console console) {
        String refusal = noScene ? null : EngineExport.whyNoScene(map);
        if (refusal != null) {
            throw new FormatException(file.toString(), refusal + "; --no-scene exports the rest");
        }
        EngineExport.Written written = EngineExport.write(map, name, folder, !noScene);
        written.warnings().forEach(console::warning);
        List<String> files = written.files().stream().map(Path::toString).toList();
        if (json) {
            console.json(
                    new Facts().put("file", file.toString()).put("files", files).put("warnings", written.warnings()));
        } else {
            files.forEach(console::line);
        }
    }
}
