package dev.brume.editor;

import dev.brume.pipeline.cli.BrumeCommand;
import picocli.CommandLine;

/** The {@code brume} command: the pipeline's commands, and {@code edit}, which runs when none is named. */
public final class Main {
    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        System.setProperty("joml.nounsafe", "true");
        CommandLine commandLine = BrumeCommand.create().addSubcommand(new EditCommand());
        System.exit(BrumeCommand.run(commandLine, args.length == 0 ? new String[] {"edit"} : args));
    }
}
