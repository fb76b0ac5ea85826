package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.formats.json.JsonOutput;
import picocli.CommandLine;

/** Where a command prints: results on standard output, and problems, a line each, on standard error. */
final class Console {
    private final CommandLine root;

    /** Prints for a command, or for any of its subcommands. */
    Console(CommandLine command) {
        this.root = command.getCommandSpec().root().commandLine();
    }

    boolean isVerbose() {
        return root.<BrumeCommand>getCommand().verbose;
    }

    void line(String text) {
        root.getOut().println(printable(text));
        root.getOut().flush();
    }

    void json(Facts facts) {
        root.getOut().print(JsonOutput.oneLine(facts.toJson()).json() + "\n");
        root.getOut().flush();
    }

    void warning(String text) {
        problem("warning: " + text);
    }

    void error(FormatException error) {
        problem(String.valueOf(error.getMessage()));
        if (isVerbose()) {
            error.printStackTrace(root.getErr());
        }
    }

    void problem(String text) {
        root.getErr().println(printable(text));
        root.getErr().flush();
    }

    /** A name from a file must neither break the line nor command the terminal. */
    private static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (Character.isISOControl(chars[i])) {
                chars[i] = ' ';
            }
        }
        return new String(chars);
    }
}
