package dev.brume.editor.recovery;

import dev.brume.editor.document.Document;
import dev.brume.editor.document.FileStamp;
import dev.brume.editor.user.Preferences;
import dev.brume.formats.FormatException;
import dev.brume.formats.io.AtomicFiles;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One map's unsaved work: a folder with the map and a note of where it came from. The editor that has it holds a lock,
 * which the system frees when that editor dies, so no editor ever takes the work of one that still runs.
 */
public final class RecoveryFile implements AutoCloseable {
    private final Path folder;
    private final FileChannel lock;

    /** Where the work came from; {@code stamp} is that of its file when it was last opened or saved. */
    public record Origin(String name, @Nullable Path file, FileStamp stamp) {}

    private RecoveryFile(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** Starts a new one. Its folder appears only once it is locked. */
    static RecoveryFile create(Path root) {
        try {
            return Objects.requireNonNull(take(Files.createDirectories(root).resolve(Ids.next())));
        } catch (IOException e) {
            throw FormatException.unwritable(root.toString(), e);
        }
    }

    /** Takes the newest work that a dead editor left, less that at the places in {@code except}; or returns null. */
    static @Nullable RecoveryFile takeAbandoned(Path root, Set<Path> except) {
        try (Stream<Path> entries = Files.isDirectory(root) ? Files.list(root) : Stream.empty()) {
            List<Path> newestFirst = entries.filter(folder -> Files.isDirectory(folder) && !except.contains(folder))
                    .sorted(Comparator.comparing(RecoveryFile::timeOf).reversed())
                    .toList();
            for (Path folder : newestFirst) {
                RecoveryFile taken = take(folder);
                if (taken != null && Files.exists(mapIn(folder))) {
                    return taken;
                } else if (taken != null) {
                    taken.discard();
                }
            }
            return null;
        } catch (IOException e) {
            throw FormatException.unreadable(root.toString(), e);
        }
    }

    /** Returns its folder. */
    public Path place() {
        return folder;
    }

    /** Returns when it was last written. */
    public Instant time() {
        return timeOf(folder);
    }

    /** Returns where the work came from. Without a readable note it is an untitled map. */
    public Origin origin() {
        Preferences note = new Preferences(note());
        return new Origin(note.text("name", "recovered"), note.path("file"), new FileStamp(note.text("stamp", "")));
    }

    /** Reads the work as a document that is not yet saved. */
    public Document read() {
        Origin origin = origin();
        return Document.recovered(MapFile.read(mapIn(folder)), origin.name(), origin.file(), origin.stamp());
    }

    /** The note goes last: beside an older map, a newer stamp would let that map replace a later save unasked. */
    void write(MapSnapshot map, Origin origin) {
        Properties note = new Properties();
        note.setProperty("name", origin.name());
        note.setProperty("file", Objects.toString(origin.file(), ""));
        note.setProperty("stamp", origin.stamp().text());
        MapFile.write(map, mapIn(folder));
        AtomicFiles.write(note(), out -> note.store(out, "Where this unsaved map came from"));
    }

    /** Deletes the work. */
    public void discard() {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path file : files.toList()) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder);
            close();
            Files.deleteIfExists(lockOf(folder));
        } catch (IOException e) {
            throw FormatException.unwritable(folder.toString(), e);
        }
    }

    /** Leaves the work for a later start to offer. */
    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw FormatException.unwritable(folder.toString(), e);
        }
    }

    private static @Nullable RecoveryFile take(Path folder) throws IOException {
        FileChannel channel = FileChannel.open(lockOf(folder), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() != null) {
            return new RecoveryFile(folder, channel);
        }
        channel.close();
        return null;
    }

    private Path note() {
        return folder.resolve("origin.properties");
    }

    private static Path mapIn(Path folder) {
        return folder.resolve("unsaved" + MapFile.SUFFIX);
    }

    private static Path lockOf(Path folder) {
        return folder.resolveSibling(folder.getFileName() + ".lock");
    }

    private static Instant timeOf(Path folder) {
        return Instant.ofEpochMilli(mapIn(folder).toFile().lastModified());
    }
}
