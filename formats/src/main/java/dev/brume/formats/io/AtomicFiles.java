package dev.brume.formats.io;

import dev.brume.formats.FormatException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Replaces files so that nobody ever finds one half written: each goes to a temporary file beside it, is synced, and
 * is then renamed. Missing folders are made. A failure is a {@link FormatException} that names the file.
 *
 * <pre>{@code
 * try (AtomicFiles files = new AtomicFiles()) {
 *     files.stage(part, partBytes);
 *     files.stage(manifest, manifestBytes);
 *     files.commit();
 * }
 * }</pre>
 */
public final class AtomicFiles implements AutoCloseable {
    private static final int MOST_SYNCS_AT_ONCE = 32;
    /** A disk takes about as long to sync several files together as to sync one. */
    private static final Executor SYNCING = new ThreadPoolExecutor(
            0,
            MOST_SYNCS_AT_ONCE,
            1,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            task -> {
                Thread thread = new Thread(task, "brume-sync");
                thread.setDaemon(true);
                return thread;
            },
            new ThreadPoolExecutor.CallerRunsPolicy());

    private final Deque<Staged> staged = new ArrayDeque<>();

    /** What a file is to hold. */
    @FunctionalInterface
    public interface Content {
        /** Writes it all, and leaves the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    private record Staged(Path temporary, Path target, CompletableFuture<@Nullable IOException> syncFailure) {}

    /** Starts with nothing staged. One thread at a time may use it. */
    public AtomicFiles() {}

    /** Replaces one file. */
    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    /** Replaces one file with what {@code content} streams. */
    public static void write(Path file, Content content) {
        try (AtomicFiles files = new AtomicFiles()) {
            files.stage(file, content);
            files.commit();
        }
    }

    /** The same for a file that people edit: a symbolic link is written through, and a read-only file is refused. */
    public static void replace(Path file, Content content) {
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            // A rename would replace even a file that version control has locked.
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new FormatException(file.toString(), "cannot be written: it is read-only");
            }
            write(target, content);
        } catch (IOException e) {
            throw FormatException.unwritable(file.toString(), e);
        }
    }

    /** Writes the bytes that will replace a file, and starts to sync them. */
    public void stage(Path file, byte[] bytes) {
        stage(file, out -> out.write(bytes));
    }

    /** Writes what will replace a file, and starts to sync it. The file keeps its permissions. */
    public void stage(Path file, Content content) {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || Files.isDirectory(file)) {
                throw new FileSystemException(file.toString(), null, "it is a folder");
            }
            if (!Files.isDirectory(folder)) {
                createFolder(folder);
            }
            String unique =
                    HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
            Path temporary = folder.resolve(".brume-" + unique + ".tmp");
            FileChannel channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            try {
                copyPermissions(file, temporary);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
            } finally {
                staged.add(new Staged(
                        temporary, file, CompletableFuture.supplyAsync(() -> syncAndClose(channel), SYNCING)));
            }
        } catch (IOException e) {
            throw FormatException.unwritable(file.toString(), e);
        }
    }

    /** Waits until every staged file is synced, and then renames them into place in the order of their staging. */
    public void commit() {
        for (Staged each : staged) {
            IOException failure = each.syncFailure().join();
            if (failure != null) {
                throw FormatException.unwritable(each.target().toString(), failure);
            }
        }
        for (Staged next = staged.peek(); next != null; next = staged.peek()) {
            try {
                Files.move(next.temporary(), next.target(), StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                throw FormatException.unwritable(next.target().toString(), e);
            }
            staged.remove();
        }
    }

    /** Deletes what was staged and not committed. */
    @Override
    public void close() {
        for (Staged next = staged.poll(); next != null; next = staged.poll()) {
            try {
                next.syncFailure().join();
                Files.deleteIfExists(next.temporary());
            } catch (IOException ignored) {
                // The failure that left this file staged is the one to report.
            }
        }
    }

    private static @Nullable IOException syncAndClose(FileChannel channel) {
        try (channel) {
            channel.force(false);
            return null;
        } catch (IOException e) {
            return e;
        }
    }

    private static void createFolder(Path folder) throws IOException {
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException e) {
            throw new IOException(e.getFile() + " is not a folder", e);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (view != null && Files.exists(from)) {
            Files.setPosixFilePermissions(to, view.readAttributes().permissions());
        }
    }
}
