package dev.brume.pipeline.batch;

import dev.brume.formats.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Maps to bake into one folder. A map is baked only if its content, its assets or the options changed since the last
 * time, or its output is missing or damaged. One bad map does not stop the rest.
 *
 * @param inputs maps, and folders that are searched for maps and mirrored in the output
 * @param force whether to bake even the maps that are up to date
 * @param jobs how many maps to bake at once
 */
public record Batch(List<Path> inputs, Path output, boolean compress, boolean force, int jobs) {
    /** The most maps that can be baked at once. */
    public static final int MAX_JOBS = 1024;

    /** Checks the number of jobs and copies the list. */
    public Batch {
        Limits.checkRange("the number of jobs", jobs, 1, MAX_JOBS);
        inputs = List.copyOf(inputs);
    }

    /** Bakes, handing each outcome to {@code report} on this thread, in an order that does not depend on timing. */
    public void run(Consumer<Outcome> report) throws InterruptedException {
        MapSearch search = new MapSearch(inputs, output);
        search.failures().forEach(report);
        BatchRun run = new BatchRun(this);
        ExecutorService workers = Executors.newFixedThreadPool(jobs);
        try {
            List<Future<Outcome>> outcomes = new ArrayList<>();
            for (MapSearch.Job job : search.jobs()) {
                outcomes.add(workers.submit(() -> run.process(job)));
            }
            for (Future<Outcome> outcome : outcomes) {
                report.accept(outcome.get());
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            workers.shutdownNow();
        }
    }
}
