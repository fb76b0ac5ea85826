package dev.brume.editor.ui.kit;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.batch.Failures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Runs slow work off the Swing thread, one job at a time and in order, so that two saves never race. */
public final class Jobs {
    private final Executor worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "brume-jobs");
        thread.setDaemon(true);
        return thread;
    });
    private final Deque<String> titles = new ArrayDeque<>();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final Dialogs dialogs;
    private final Runnable onChange;
    private String outcome = "";

    public Jobs(Dialogs dialogs, Runnable onChange) {
        this.dialogs = dialogs;
        this.onChange = onChange;
    }

    /** Queues work, and hands its result to {@code then} on the Swing thread. A failure is shown in a dialog. */
    public <T> void run(String title, Supplier<T> work, Consumer<T> then) {
        titles.add(title);
        report("");
        worker.execute(() -> {
            try {
                T result = work.get();
                finish(() -> then.accept(result));
            } catch (RuntimeException | Error failure) {
                finish(() -> dialogs.error(title + " failed", describe(failure)));
            }
        });
    }

    /** Runs something on the Swing thread as soon as no job is running or queued, which may be at once. */
    public void whenIdle(Runnable action) {
        waiting.add(action);
        runWaiting();
    }

    /** Words a failure for the designer. */
    public static String describe(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return describe(failure.getCause());
        }
        if (failure instanceof OutOfMemoryError) {
            return "This " + Failures.describeUnexpected(failure);
        }
        return failure instanceof FormatException ? String.valueOf(failure.getMessage()) : failure.toString();
    }

    /** Returns the title of the job that is running, or null if there is none. */
    public @Nullable String running() {
        return titles.peek();
    }

    /** Returns what the last job said of its result. */
    public String outcome() {
        return outcome;
    }

    /** Shows a result in the status bar. */
    public void report(String outcome) {
        this.outcome = outcome;
        onChange.run();
    }

    private void finish(Runnable then) {
        SwingUtilities.invokeLater(() -> {
            titles.remove();
            onChange.run();
            try {
                then.run();
            } finally {
                runWaiting();
            }
        });
    }

    private void runWaiting() {
        while (titles.isEmpty() && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }
}
