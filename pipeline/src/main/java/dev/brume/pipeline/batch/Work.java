package dev.brume.pipeline.batch;

import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.rules.Choice;
import dev.brume.pipeline.rules.FlagCheck;
import dev.brume.pipeline.rules.RulesFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One pass over a batch's maps. Safe on any thread. */
abstract class Work {
    final Batch batch;

    /** The few maps that were read to check the flags, so that a large one is not read twice. */
    private final Map<MapSearch.Job, Read> readAhead = new ConcurrentHashMap<>();

    private record Read(LoadedMap loaded, Set<Path> files) {}

    Work(Batch batch) {
        this.batch = batch;
    }

    /** Writes one map's output, adding to {@code inputs} each file on which that depends. */
    abstract Outcome.Done write(MapSearch.Job job, Set<Path> inputs, long startNanos);

    /** Returns the names in a map that flags can match, if they are known without reading it. */
    @Nullable
    List<String> knownNames(MapSearch.Job job) {
        return null;
    }

    final Outcome process(MapSearch.Job job) {
        Set<Path> inputs = new TreeSet<>();
        try {
            if (job.source().takesRules()) {
                inputs.addAll(RulesFile.placesFor(job.source().file()));
            }
            return write(job, inputs, System.nanoTime());
        } catch (RuntimeException | OutOfMemoryError e) {
            return new Outcome.Failed(
                    job.source().file(), inputs, Failures.of(job.source().file(), e));
        }
    }

    /** Reads a map, and adds the other files that it is made of to {@code files}. */
    final LoadedMap load(MapSearch.Job job, Set<Path> files) {
        Read read = readAhead.remove(job);
        if (read != null) {
            files.addAll(read.files());
            return read.loaded();
        }
        return job.source().load(List.of(), batch.flags(), files::add);
    }

    /** Looks at maps until every flag has matched, and returns false if one could not be read. */
    final boolean matchFlags(List<MapSearch.Job> jobs, FlagCheck check) {
        boolean allRead = true;
        for (MapSearch.Job job : jobs) {
            try {
                if (!check.isSatisfied() && job.source().takesRules()) {
                    matchFlags(job, check);
                }
            } catch (RuntimeException | OutOfMemoryError e) {
                // It fails again, and is reported, in its turn.
                allRead = false;
            }
        }
        return allRead;
    }

    private void matchFlags(MapSearch.Job job, FlagCheck check) {
        List<String> names = knownNames(job);
        if (names != null) {
            check.see(names);
            return;
        }
        Set<Path> files = new TreeSet<>();
        LoadedMap loaded = load(job, files);
        if (check.see(Choice.names(loaded.choices()))) {
            readAhead.put(job, new Read(loaded, files));
        }
    }
}
