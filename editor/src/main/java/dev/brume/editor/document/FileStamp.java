package dev.brume.editor.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file's size and time, which tell whether another program has written it since. */
public record FileStamp(String text) {
    /** The stamp of a file that is not there. */
    public static final FileStamp NONE = new FileStamp("");

    /** Returns a file's stamp as it is now. */
    public static FileStamp of(Path file) {
        try {
            return new FileStamp(Files.size(file) + " " + Files.getLastModifiedTime(file));
        } catch (IOException missing) {
            return NONE;
        }
    }

    /** Returns whether writing a file that had this stamp would now replace someone else's work. */
    public boolean isOutdatedBy(Path file) {
        FileStamp now = of(file);
        return !now.equals(NONE) && !now.equals(this);
    }
}
