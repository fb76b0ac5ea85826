package dev.brume.pipeline.cli;

import dev.brume.pipeline.batch.Batch;
import dev.brume.pipeline.batch.Outcome;
import java.time.Duration;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Prints what became of each map in one pass of {@code bake} or {@code import}, and then a summary. */
final class BatchReport implements Batch.Listener {
    static final Wording BAKE = new Wording("baked", "level");
    static final Wording IMPORT = new Wording("imported", "map");

    private final Console console;
    private final Wording wording;
    private final boolean json;
    private final boolean everyMap;
    private final long start = System.nanoTime();

    /** Maps that share a tileset, a project or rules would each repeat its warnings. */
    private final Set<String> warned = new HashSet<>();

    private int total;
    private int written;
    private int upToDate;
    private int failed;
    private long bytes;

    /** What was done to a map, and what came of it. */
    record Wording(String done, String product) {}

    /** Starts the clock. Without {@code everyMap}, maps that are up to date are only counted. */
    BatchReport(Console console, Wording wording, boolean json, boolean everyMap) {
        this.console = console;
        this.wording = wording;
        this.json = json;
        this.everyMap = everyMap;
    }

    @Override
    public void start(int count) {
        total = count;
        showProgress();
    }

    @Override
    public void add(Outcome outcome) {
        if (outcome instanceof Outcome.Done done) {
            add(done);
        } else if (outcome instanceof Outcome.Failed failure) {
            add(failure);
        }
        showProgress();
    }

    /** Prints the summary, and returns whether every map now has its output. */
    boolean finish() {
        if (!json && written + upToDate > 0) {
            console.line(written + " " + wording.done() + (upToDate > 0 ? ", " + upToDate + " up to date" : "")
                    + (failed > 0 ? ", " + failed + " failed" : "") + " in "
                    + time(Duration.ofNanos(System.nanoTime() - start)) + "; the " + wording.product() + "s take "
                    + size(bytes));
        }
        return failed == 0;
    }

    boolean isEmpty() {
        return total == 0;
    }

    private void showProgress() {
        if (!json) {
            console.progress(written + upToDate + failed, total);
        }
    }

    private void add(Outcome.Done done) {
        bytes += done.bytes();
        if (done.written()) {
            written++;
        } else {
            upToDate++;
        }
        if (!done.written() && !everyMap) {
            return;
        }
        done.warnings().stream().filter(warned::add).forEach(console::warning);
        if (json) {
            console.json(new Facts()
                    .put("file", done.file().toString())
                    .put("name", done.source().name())
                    .put("status", done.written() ? wording.done() : "up-to-date")
                    .put(wording.product(), done.output().toString())
                    .put("bytes", done.bytes())
                    .put("milliseconds", done.time().toMillis())
                    .put("used", done.used())
                    .put("warnings", done.warnings()));
        } else if (done.written() || console.isVerbose()) {
            console.line(done.file() + " -> " + done.output() + " (" + size(done.bytes()) + ", "
                    + (done.written() ? time(done.time()) : "up to date") + ")");
            done.used().forEach(line -> console.line("  " + line));
        }
    }

    private void add(Outcome.Failed failure) {
        failed++;
        console.error(failure.error());
        if (json) {
            console.json(new Facts()
                    .put("file", failure.file().toString())
                    .put("status", "failed")
                    .put("error", String.valueOf(failure.error().getMessage())));
        }
    }

    private static String size(long bytes) {
        return bytes < 1_000_000
                ? String.format(Locale.ROOT, "%.1f kB", bytes / 1e3)
                : String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
    }

    private static String time(Duration time) {
        long millis = time.toMillis();
        return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1e3);
    }
}
