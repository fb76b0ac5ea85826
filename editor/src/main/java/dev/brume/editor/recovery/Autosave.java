package dev.brume.editor.recovery;

import dev.brume.editor.document.Document;
import dev.brume.pipeline.map.MapSnapshot;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a recovery file of the open map for as long as it has unsaved changes. It has a thread of its own and needs
 * nothing from the Swing thread, so it goes on through a long export or a frozen window.
 */
@SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
public final class Autosave {
    /** The system property that sets the pause between two writes, in milliseconds. */
    public static final String PAUSE_PROPERTY = "brume.autosaveMillis";

    /** An edit that just misses a write waits for it, the pause and the next write: 20 s if a write takes 5 s. */
    static final long DEFAULT_PAUSE_MILLIS = 10_000;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread created = new Thread(task, "brume-autosave");
        created.setDaemon(true);
        return created;
    });
    private final Path root;
    private final Consumer<Throwable> onFailure;
    private volatile @Nullable Work unsaved;
    private volatile boolean closed;

    // Only the autosave thread uses these.
    private @Nullable RecoveryFile file;
    private @Nullable Work written;
    private boolean failing;

    private record Work(Document document, MapSnapshot map, RecoveryFile.Origin origin) {}

    /** Starts watching; {@code onFailure} hears, on another thread, of the first of each run of failures. */
    public Autosave(Path root, Consumer<Throwable> onFailure) {
        this.root = root;
        this.onFailure = onFailure;
        long pause = Math.max(1, Long.getLong(PAUSE_PROPERTY, DEFAULT_PAUSE_MILLIS));
        var unused = thread.scheduleWithFixedDelay(this::catchUp, pause, pause, TimeUnit.MILLISECONDS);
    }

    /** Takes note of the open document. Call it after every change, from the thread that changes it. */
    public void follow(Document document) {
        Work last = unsaved;
        if (closed) {
            return;
        }
        if (!document.isModified()) {
            unsaved = null;
            if (last != null) {
                var unused = writeNow();
            }
        } else if (last == null || last.map() != document.map() || last.origin().stamp() != document.stamp()) {
            unsaved = workOf(document);
        }
    }

    /** Writes without waiting for the pause, and tells whether all unsaved work is then on disk. */
    public CompletableFuture<Boolean> writeNow() {
        return closed ? CompletableFuture.completedFuture(true) : CompletableFuture.supplyAsync(this::catchUp, thread);
    }

    /** Takes the newest work that a dead editor left, less that at the places in {@code except}; or returns null. */
    public @Nullable RecoveryFile takeAbandoned(Set<Path> except) {
        return CompletableFuture.supplyAsync(
                        () -> {
                            // Merely trying our own lock again would free it.
                            Set<Path> skipped = new HashSet<>(except);
                            if (file != null) {
                                skipped.add(file.place());
                            }
                            return Optional.ofNullable(RecoveryFile.takeAbandoned(root, skipped));
                        },
                        thread)
                .join()
                .orElse(null);
    }

    /** Goes on with the file that a document was recovered from, so that the work is never without one. */
    public void adopt(RecoveryFile recovered, Document document) {
        Work work = workOf(document);
        unsaved = work;
        thread.execute(() -> {
            discard();
            file = recovered;
            written = work;
        });
    }

    /** Deletes the recovery file, since its work was saved or knowingly dropped, and stops. */
    public CompletableFuture<Boolean> close() {
        unsaved = null;
        CompletableFuture<Boolean> done = writeNow();
        closed = true;
        thread.shutdown();
        return done;
    }

    private static Work workOf(Document document) {
        return new Work(
                document, document.map(), new RecoveryFile.Origin(document.name(), document.file(), document.stamp()));
    }

    private boolean catchUp() {
        Work work = unsaved;
        try {
            if (work == null || (written != null && written.document() != work.document())) {
                discard();
            }
            if (work != null && work != written) {
                if (file == null) {
                    file = RecoveryFile.create(root);
                }
                file.write(work.map(), work.origin());
                written = work;
            }
            failing = false;
        } catch (RuntimeException | OutOfMemoryError failure) {
            if (!failing) {
                onFailure.accept(failure);
            }
            failing = true;
        }
        return !failing;
    }

    private void discard() {
        RecoveryFile old = file;
        file = null;
        written = null;
        if (old != null) {
            old.discard();
        }
    }
}
