package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.formats.json.JsonOutput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Where a command prints: results on standard output, and problems, a line each, on standard error. */
final class Console {
    private static final int BAR_WIDTH = 30;

    private final CommandLine root;

    /** The length of the progress bar that is on the screen. */
    private int shown;

    private @Nullable Boolean terminal;

    /** Prints for a command, or for any of its subcommands. */
    Console(CommandLine command) {
        this.root = command.getCommandSpec().root().commandLine();
    }

    boolean isVerbose() {
        return root.<BrumeCommand>getCommand().verbose;
    }

    /** On a terminal, draws a bar that the next line replaces. It is gone once all is done. */
    void progress(int done, int total) {
        eraseProgress();
        if (done < total && isTerminal()) {
            int filled = (int) ((long) BAR_WIDTH * done / total);
            String bar = "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + done + "/" + total;
            shown = bar.length();
            root.getOut().print(bar);
            root.getOut().flush();
        }
    }

    void line(String text) {
        eraseProgress();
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
        eraseProgress();
        root.getErr().println(printable(text));
        root.getErr().flush();
    }

    private void eraseProgress() {
        if (shown > 0) {
            root.getOut().print("\r" + " ".repeat(shown) + "\r");
            root.getOut().flush();
            shown = 0;
        }
    }

    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal, except on JDK 22 to 24.
    private boolean isTerminal() {
        if (terminal == null) {
            int jdk = Runtime.version().feature();
            terminal = (jdk < 22 || jdk > 24) && !"dumb".equals(System.getenv("TERM")) && System.console() != null;
        }
        return terminal;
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
