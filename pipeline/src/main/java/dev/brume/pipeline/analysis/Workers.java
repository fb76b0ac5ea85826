package dev.brume.pipeline.analysis;

import dev.brume.formats.Limits;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * The threads of one run of an analysis. Any other thread may read how far they are, or cancel them; the analysis then
 * throws {@link CancellationException}.
 */
public final class Workers {
    private final int threads;
    private volatile Stage stage = new Stage("Starting", 0, new AtomicInteger());
    private volatile boolean cancelled;

    private record Stage(String title, int tasks, AtomicInteger done) {}

    /** Creates one for each core. */
    public Workers() {
        this(Runtime.getRuntime().availableProcessors());
    }

    /** Creates so many. */
    public Workers(int threads) {
        this.threads = Limits.checkRange("threads", threads, 1, Integer.MAX_VALUE);
    }

    /** Returns what they are doing, such as "Looking for leaks". */
    public String stage() {
        return stage.title;
    }

    /** Returns how much of that is done, from 0 to 1. */
    public double fraction() {
        Stage now = stage;
        return now.tasks == 0 ? 0 : (double) now.done.get() / now.tasks;
    }

    /** Stops them for good, each when it has finished its small piece of work. */
    public void cancel() {
        cancelled = true;
    }

    /** Announces work that is not split. */
    void begin(String title) {
        checkCancelled();
        stage = new Stage(title, 0, new AtomicInteger());
    }

    void checkCancelled() {
        if (cancelled) {
            throw new CancellationException("the analysis was cancelled");
        }
    }

    /** Runs tasks 0 to {@code tasks - 1} and waits for them. Each thread gets its own {@code worker}. */
    void run(String title, int tasks, Supplier<IntConsumer> worker) {
        checkCancelled();
        Stage current = new Stage(title, tasks, new AtomicInteger());
        stage = current;
        AtomicInteger next = new AtomicInteger();
        Runnable loop = () -> {
            try {
                IntConsumer own = worker.get();
                for (int task = next.getAndIncrement(); task < tasks && !cancelled; task = next.getAndIncrement()) {
                    own.accept(task);
                    current.done.incrementAndGet();
                }
            } finally {
                next.set(tasks);
            }
        };
        CompletableFuture<?>[] loops = new CompletableFuture<?>[Math.min(threads, tasks)];
        for (int i = 0; i < loops.length; i++) {
            loops[i] = CompletableFuture.runAsync(loop, Workers::start);
        }
        await(CompletableFuture.allOf(loops));
        checkCancelled();
    }

    /** The common pool is left free for the editor's own bakes. */
    private static void start(Runnable work) {
        Thread thread = new Thread(work, "Brume analysis worker");
        thread.setDaemon(true);
        thread.start();
    }

    private static void await(CompletableFuture<Void> all) {
        try {
            all.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
