package dev.brume.formats.level;

import dev.brume.formats.FormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** A source as a level sees it: paths start at the manifest's folder, and are resolved as text, never on a disk. */
record LevelFolder(LevelSource source, String manifestPath) {
    /** A file channel copies through a native buffer as large as each read, and keeps that buffer. */
    private static final int LARGEST_READ = 1 << 18;

    /** Returns the path of what {@code relative} names when it is written in {@code file}. */
    static String beside(String file, String relative) {
        String joined = file.substring(0, file.lastIndexOf('/') + 1) + checkRelative(relative);
        Deque<String> names = new ArrayDeque<>();
        for (String name : joined.split("/", -1)) {
            if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.addLast(name);
            }
        }
        return (joined.startsWith("/") ? "/" : "") + String.join("/", names);
    }

    /** Returns a path, unless it is absolute on some system: a level must work wherever it is copied. */
    static String checkRelative(String path) {
        if (path.isEmpty()
                || path.startsWith("/")
                || path.startsWith("\\")
                || path.startsWith(":/", 1)
                || path.startsWith(":\\", 1)) {
            throw new IllegalArgumentException("the path \"" + path + "\" must be relative to the level");
        }
        return path;
    }

    String describe(String path) {
        return source.describe(beside(manifestPath, path));
    }

    byte[] read(String path) {
        try (InputStream in = source.open(beside(manifestPath, path))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw FormatException.unreadable(describe(path), e);
        }
    }

    /** Reads a file that must be the very one that the manifest was written with. */
    byte[] read(StoredFile file) {
        try (InputStream in = source.open(beside(manifestPath, file.path()))) {
            byte[] bytes = readUpTo(in, file.size());
            if (bytes.length < file.size()) {
                throw mismatch(
                        file, "it has " + bytes.length + " bytes, not " + file.size() + ", so it is cut short or");
            }
            if (in.read() >= 0) {
                throw mismatch(file, "it has more than " + file.size() + " bytes, so it is damaged or");
            }
            if (!StoredFile.of(file.path(), bytes).equals(file)) {
                throw mismatch(file, "its checksum differs, so it is damaged or");
            }
            return bytes;
        } catch (IOException e) {
            throw FormatException.unreadable(describe(file.path()), e);
        }
    }

    private static byte[] readUpTo(InputStream in, int size) throws IOException {
        // The size is only a claim until the stream says that it has that much.
        if (in.available() < size) {
            return in.readNBytes(size);
        }
        byte[] bytes = new byte[size];
        for (int done = 0; done < size; ) {
            int count = in.read(bytes, done, Math.min(LARGEST_READ, size - done));
            if (count < 0) {
                return Arrays.copyOf(bytes, done);
            }
            done += count;
        }
        return bytes;
    }

    private FormatException mismatch(StoredFile file, String reason) {
        return new FormatException(
                describe(file.path()),
                "does not match " + source.describe(manifestPath) + ": " + reason
                        + " from another bake; bake the level again");
    }
}
