package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import java.nio.file.Path;

/** Words whatever went wrong with an input as one line that names the input. */
public final class Failures {
    private Failures() {}

    /** Returns {@code failure}, which was met while working on {@code file}, as an error that starts with its name. */
    public static FormatException of(Path file, Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof FormatException error && message.startsWith((file + ":").replaceAll("\\R", " "))) {
            return error;
        }
        boolean expected = failure instanceof FormatException || failure instanceof IllegalArgumentException;
        return new FormatException(file.toString(), expected ? message : describeUnexpected(failure), failure);
    }

    /** Says what a failure that no check foresaw means for the user. */
    public static String describeUnexpected(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of memory that Java was given; raise it, as with BRUME_JAVA_OPTS=-Xmx4g";
        }
        return "Brume failed with " + failure + "; --verbose shows where";
    }
}
