package dev.brume.formats;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** A file cannot be used. The message is one line that names the file, the place in it and the cause. */
public final class FormatException extends RuntimeException {
    /** Reports {@code problem} at {@code place}: a file's name, with {@code :LINE} where there is one. */
    public FormatException(String place, String problem) {
        this(place, problem, null);
    }

    /** Reports {@code problem} at {@code place}, keeping the exception that revealed it. */
    public FormatException(String place, String problem, @Nullable Throwable cause) {
        // Names taken from the file may hold line breaks.
        super((place + ": " + problem).replaceAll("\\R", " "), cause);
    }

    /** Reports that the system could not read {@code file}. */
    public static FormatException unreadable(String file, IOException cause) {
        return new FormatException(file, "cannot be read: " + describe(cause), cause);
    }

    /** Reports that the system could not write {@code file}. */
    public static FormatException unwritable(String file, IOException cause) {
        return new FormatException(file, "cannot be written: " + describe(cause), cause);
    }

    /** Reports that a text file is in another encoding. */
    public static FormatException notUtf8(String file, CharacterCodingException cause) {
        return new FormatException(file, "is not UTF-8 text; save it as UTF-8", cause);
    }

    private static String describe(IOException cause) {
        if (cause instanceof NoSuchFileException || cause instanceof FileNotFoundException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
