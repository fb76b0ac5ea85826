package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.batch.BrumeBuild;
import dev.brume.pipeline.batch.Failures;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code brume} command. Its status is 0 for success, 1 when an input failed and 2 for wrong usage. */
@Command(
        name = "brume",
        version = "brume " + BrumeBuild.VERSION,
        description = "Edits, bakes and examines levels for top-down games with fog of war.",
        synopsisSubcommandLabel = "COMMAND",
        footerHeading = BrumeCommand.EXAMPLES,
        footer = {
            "  brume bake maps -o out",
            "  brume import keep.tmx -o maps --opaque Trees",
            "  brume inspect out/island.level.json",
            "  brume sight maps/island.map.json --from 40,32 --radius 12",
            "  brume check maps --strict",
            "  brume bake --help"
        })
public final class BrumeCommand {
    static final String EXAMPLES = "%nExamples:%n";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 100,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(
            names = {"-v", "--verbose"},
            scope = ScopeType.INHERIT,
            order = 99,
            description = "Say more, and show a stack trace with each error.")
    boolean verbose;

    private BrumeCommand() {}

    /** Returns the pipeline's commands, which print UTF-8. The caller may add its own before it calls {@link #run}. */
    public static CommandLine create() {
        // Spares every start a search for classes that these commands never use.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        return new CommandLine(new BrumeCommand())
                .addSubcommand(new BakeCommand())
                .addSubcommand(new ExportCommand())
                .addSubcommand(new ImportCommand())
                .addSubcommand(new InspectCommand())
                .addSubcommand(new SightCommand())
                .addSubcommand(new CheckCommand())
                .addSubcommand(new RenderCommand())
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(System.err, true, StandardCharsets.UTF_8));
    }

    /** Runs a command, and returns its exit status. Every failure is one line on the error stream. */
    public static int run(CommandLine brume, String... args) {
        Console console = new Console(brume);
        brume.setOut(brume.getOut())
                .setErr(brume.getErr())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, arguments) -> wrongUsage(console, e))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(console, e));
        try {
            return brume.execute(args);
        } catch (OutOfMemoryError e) {
            return failed(console, e);
        } finally {
            brume.getOut().flush();
            brume.getErr().flush();
        }
    }

    private static int wrongUsage(Console console, ParameterException e) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        String hint = "";
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            hint = "; did you mean " + unmatched.getSuggestions().get(0) + "?";
        }
        console.problem(command + ": " + e.getMessage() + hint + " (see " + command + " --help)");
        return ExitCode.USAGE;
    }

    private static int failed(Console console, Throwable e) {
        console.error(
                e instanceof FormatException error
                        ? error
                        : new FormatException("brume", Failures.describeUnexpected(e), e));
        return ExitCode.SOFTWARE;
    }
}
