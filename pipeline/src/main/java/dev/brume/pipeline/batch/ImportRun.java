package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.mapfile.MapSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Writes maps as editable ones, and never over a designer's changes unless it is forced to. */
final class ImportRun extends Work {
    ImportRun(Batch batch) {
        super(batch);
    }

    @Override
    Outcome.Done write(MapSearch.Job job, Set<Path> inputs, long startNanos) {
        MapSource source = job.source();
        Path target = batch.output().resolve(job.name() + MapFile.SUFFIX);
        if (MapFinder.isSameFile(source.file(), target)) {
            throw new FormatException(source.toString(), "would be imported over itself; choose another folder");
        }
        LoadedMap loaded = load(job, inputs);
        boolean written = !MapFile.holds(target, loaded.map());
        if (written && Files.exists(target) && !batch.force()) {
            throw new FormatException(
                    source.toString(), target + " exists and differs, so it may have been edited; --force replaces it");
        }
        if (written) {
            MapFile.write(loaded.map(), target);
        }
        List<String> warnings = new ArrayList<>(source.editingLosses());
        warnings.addAll(loaded.warningsAndAdvice(source));
        return new Outcome.Done(
                source,
                inputs,
                written,
                target,
                target.toFile().length(),
                Duration.ofNanos(System.nanoTime() - startNanos),
                warnings,
                loaded.used());
    }
}
