package dev.brume.pipeline.cli;

import dev.brume.pipeline.analysis.Rule;
import dev.brume.pipeline.analysis.Workers;
import dev.brume.pipeline.batch.Failures;
import dev.brume.pipeline.batch.MapFinder;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.mapfile.MapSource;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = {
            "Lists design problems.",
            "A missing-asset is an error. The other rules are warnings: spawns-see-each-other, unreachable-marker,"
                    + " over-budget, sight-leak, prop-off-map and duplicate-prop. Each rule shows its first few places;"
                    + " --verbose shows them all."
        },
        sortOptions = false,
        footerHeading = BrumeCommand.EXAMPLES,
        footer = {
            "  brume check maps",
            "  brume check maps --strict --ignore prop-off-map",
            "  brume check island.map.json --radius 24 --json"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "MAP_OR_FOLDER", description = "Maps, or folders to search.")
    List<Path> inputs;

    @Option(names = "--strict", description = "Exit with 1 on warnings as well as on errors.")
    boolean strict;

    @Option(
            names = "--ignore",
            paramLabel = "RULE",
            split = ",",
            description = "Leave out the findings of these rules.")
    List<String> ignore = new ArrayList<>();

    @Mixin
    RadiusOption sight;

    @Mixin
    MapOptions maps;

    @Option(names = "--json", description = "Print one JSON object for each finding.")
    boolean json;

    @Override
    public Integer call() {
        RadiusOption.check(spec.commandLine(), sight.radius);
        CheckReport report = new CheckReport(
                new Console(spec.commandLine()),
                json,
                ignore.stream().map(this::rule).toList());
        ModelLibrary library = new ModelLibrary();
        Set<Path> checked = new HashSet<>();
        MapFinder finder = new MapFinder(
                null,
                MapFormats::isMap,
                (file, folders) -> {
                    if (checked.add(file.toAbsolutePath().normalize())) {
                        check(file, library, report);
                    }
                },
                (folder, error) -> report.fail(error));
        inputs.forEach(finder::search);
        boolean passed = report.finish(strict);
        maps.checkFlags();
        return passed ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private void check(Path file, ModelLibrary library, CheckReport report) {
        try {
            maps.list(file).forEach(source -> check(source, library, report));
        } catch (RuntimeException | OutOfMemoryError e) {
            report.fail(Failures.of(file, e));
        }
    }

    private void check(MapSource source, ModelLibrary library, CheckReport report) {
        try {
            MapSnapshot map =
                    maps.load(source, new Console(spec.commandLine()), true).map();
            report.add(source, sight.analyse(map, library).check(new Workers()));
        } catch (RuntimeException | OutOfMemoryError e) {
            report.fail(Failures.of(source.file(), e));
        }
    }

    private Rule rule(String name) {
        return NamedChoice.of(spec.commandLine(), "--ignore", name, List.of(Rule.values()), Rule::id);
    }
}
