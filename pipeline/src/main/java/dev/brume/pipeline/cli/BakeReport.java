package dev.brume.pipeline.cli;

import dev.brume.pipeline.batch.Outcome;
import java.time.Duration;
import java.util.Locale;

/** Prints what became of each map in one pass of {@code brume bake}, and then a summary. */
final class BakeReport {
    private final Console console;
    private final boolean json;
    private final boolean everyMap;
    private final long start = System.nanoTime();
    private int baked;
    private int upToDate;
    private int failed;
    private long bytes;

    /** Starts the clock. Without {@code everyMap}, maps that are up to date are only counted. */
    BakeReport(Console console, boolean json, boolean everyMap) {
        this.console = console;
        this.json = json;
        this.everyMap = everyMap;
    }

    void add(Outcome outcome) {
        if (outcome instanceof Outcome.Done done) {
            add(done);
        } else if (outcome instanceof Outcome.Failed failure) {
            add(failure);
        }
    }

    /** Prints the summary, and returns whether every map is now baked. */
    boolean finish() {
        if (!json && baked + upToDate > 0) {
            console.line(baked + " baked" + (upToDate > 0 ? ", " + upToDate + " up to date" : "")
                    + (failed > 0 ? ", " + failed + " failed" : "") + " in "
                    + time(Duration.ofNanos(System.nanoTime() - start)) + "; the levels take " + size(bytes));
        }
        return failed == 0;
    }

    private void add(Outcome.Done done) {
        bytes += done.bytes();
        if (done.baked()) {
            baked++;
        } else {
            upToDate++;
        }
        if (!done.baked() && !everyMap) {
            return;
        }
        done.warnings().forEach(warning -> console.warning(done.file() + ": " + warning));
        if (json) {
            console.json(new Facts()
                    .put("file", done.file().toString())
                    .put("status", done.baked() ? "baked" : "up-to-date")
                    .put("level", done.manifest().toString())
                    .put("bytes", done.bytes())
                    .put("milliseconds", done.time().toMillis())
                    .put("warnings", done.warnings()));
        } else if (done.baked() || console.isVerbose()) {
            console.line(done.file() + " -> " + done.manifest() + " (" + size(done.bytes()) + ", "
                    + (done.baked() ? time(done.time()) : "up to date") + ")");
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
