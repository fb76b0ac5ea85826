package dev.brume.pipeline.batch;

import dev.brume.formats.Limits;
import dev.brume.formats.level.LevelFiles;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.rules.Flag;
import dev.brume.pipeline.rules.FlagCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;

/**
 * Maps to bake, or to import, into one folder. One bad map does not stop the rest.
 *
 * @param inputs maps, and folders that are searched for maps and mirrored in the output
 * @param flags what blocks sight in foreign maps, beside their rules
 * @param force whether to bake even the maps that are up to date, and to import over maps that differ
 * @param jobs how many maps to work on at once
 */
public record Batch(List<Path> inputs, Path output, List<Flag> flags, boolean force, int jobs) {
    /** The most maps that can be baked at once. */
    public static final int MAX_JOBS = 1024;

    /** Hears, on the calling thread and in an order that does not depend on timing, how a batch goes. */
    public interface Listener {
        /** Tells how many outcomes will follow. */
        default void start(int count) {}

        /** Tells of one map. */
        void add(Outcome outcome);
    }

    /** Checks the number of jobs and copies the lists. */
    public Batch {
        Limits.checkRange("the number of jobs", jobs, 1, MAX_JOBS);
        inputs = List.copyOf(inputs);
        flags = List.copyOf(flags);
    }

    /**
     * Bakes each map whose content, assets, rules or options changed since the last time, or whose output is missing or
     * damaged.
     *
     * @throws FormatException if a flag matches nothing; nothing was then written, unless a map could not be read
     */
    public void bake(boolean compress, Listener listener) throws InterruptedException {
        // The run starts first, so that it knows of a project that is saved while the search reads it.
        BatchRun run = new BatchRun(this, compress);
        run(run, new MapSearch(inputs, output, LevelFiles.SUFFIX, MapFormats::isMap), listener);
    }

    /**
     * Writes each map as an editable one. In folders, Brume's own maps are passed over.
     *
     * @throws FormatException as {@link #bake} does
     */
    public void importAll(Listener listener) throws InterruptedException {
        Predicate<Path> foreign = file -> !MapFormats.isNative(file) && MapFormats.isMap(file);
        run(new ImportRun(this), new MapSearch(inputs, output, MapFile.SUFFIX, foreign), listener);
    }

    private void run(Work work, MapSearch search, Listener listener) throws InterruptedException {
        FlagCheck check = new FlagCheck(flags);
        // A misspelt flag must not replace good levels with ones that have no walls.
        if (work.matchFlags(search.jobs(), check) && search.failures().isEmpty()) {
            check.check();
        }
        listener.start(search.failures().size() + search.jobs().size());
        search.failures().forEach(listener::add);
        ExecutorService workers = Executors.newFixedThreadPool(jobs);
        try {
            List<Future<Outcome>> outcomes = new ArrayList<>();
            for (MapSearch.Job job : search.jobs()) {
                outcomes.add(workers.submit(() -> work.process(job)));
            }
            for (Future<Outcome> outcome : outcomes) {
                listener.add(outcome.get());
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            workers.shutdownNow();
        }
        if (!search.jobs().isEmpty()) {
            check.check();
        }
    }
}
