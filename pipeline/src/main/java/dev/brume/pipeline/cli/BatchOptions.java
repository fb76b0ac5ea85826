package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.batch.Batch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** What {@code bake} and {@code import} both take. */
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class BatchOptions {
    @Parameters(
            arity = "1..*",
            paramLabel = "MAP_OR_FOLDER",
            description = "Brume, Tiled, LDtk or MovingAI maps, or folders to search and mirror.")
    List<Path> inputs;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write to.")
    Path output;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            description = "Work on N maps at once (default: one for each core).")
    int jobs = Math.min(Runtime.getRuntime().availableProcessors(), Batch.MAX_JOBS);

    @Option(names = "--json", description = "Print one JSON object for each map.")
    boolean json;

    @Mixin
    RuleFlags rules;

    /** Checks the options, and returns the batch that they describe. */
    Batch batch(CommandSpec command, boolean force) {
        if (jobs < 1 || jobs > Batch.MAX_JOBS) {
            throw new ParameterException(
                    command.commandLine(), "--jobs is " + jobs + ", but must be from 1 to " + Batch.MAX_JOBS);
        }
        if (Files.exists(output) && !Files.isDirectory(output)) {
            throw new FormatException(output.toString(), "is a file, but -o must name a folder");
        }
        return new Batch(inputs, output, rules.flags(), force, jobs);
    }
}
