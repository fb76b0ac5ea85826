package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import dev.brume.formats.level.LevelFiles;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.bake.LevelWriter;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** One pass over a batch's maps, which share the models that it has read. Safe on any thread. */
final class BatchRun {
    private static final String RECEIPTS = ".brume";

    private final Batch batch;
    private final Path output;
    private final String recipe;
    private final Fingerprints fingerprints = new Fingerprints();

    /** Apart from the others, since an output that was found damaged is not so once it is written. */
    private final Fingerprints written = new Fingerprints();

    private final ModelLibrary library = new ModelLibrary();

    BatchRun(Batch batch) {
        this.batch = batch;
        this.output = batch.output().toAbsolutePath().normalize();
        this.recipe = BrumeBuild.identity() + (batch.compress() ? "" : " --no-compress");
    }

    /** Brings one level up to date. */
    Outcome process(MapSearch.Job job) {
        long start = System.nanoTime();
        Set<Path> suspects = new TreeSet<>();
        try {
            Path mapFolder = folderOf(job.map());
            Path receiptFile = batch.output().resolve(RECEIPTS).resolve(job.name() + ".json");
            String mapFingerprint = fingerprints.of(job.map());
            Receipt receipt = batch.force() ? null : Receipt.read(receiptFile);
            boolean baked = false;
            if (receipt == null
                    || !receipt.recipe().equals(recipe)
                    || !receipt.map().equals(mapFingerprint)
                    || !receipt.filesAreUnchanged(mapFolder, output, fingerprints)) {
                receipt = bakeAndWrite(job, suspects);
                receipt.write(receiptFile);
                baked = true;
            }
            return new Outcome.Done(
                    job.map(),
                    receipt.inputFiles(mapFolder),
                    baked,
                    batch.output().resolve(job.name() + LevelFiles.SUFFIX),
                    receipt.bytes(),
                    Duration.ofNanos(System.nanoTime() - start),
                    receipt.warnings());
        } catch (RuntimeException | OutOfMemoryError e) {
            return new Outcome.Failed(job.map(), suspects, Failures.of(job.map(), e));
        }
    }

    private Receipt bakeAndWrite(MapSearch.Job job, Set<Path> suspects) {
        Bake bake = bake(MapFormats.read(job.map()), job.name(), suspects);
        LevelWriter.Written level = LevelWriter.write(bake, batch.output(), batch.compress());
        return new Receipt(
                recipe,
                fingerprints.ofInput(job.map()),
                Receipt.describe(folderOf(job.map()), bake.inputs(), fingerprints::ofInput),
                Receipt.describe(output, level.files(), written::of),
                level.bytes(),
                bake.warnings());
    }

    /** If a model fails, adds to {@code suspects} the files whose change could mend it. */
    private Bake bake(MapSnapshot map, String name, Set<Path> suspects) {
        try {
            return Bake.of(map, name, library);
        } catch (FormatException e) {
            map.models().forEach(model -> suspects.addAll(library.dependencies(model.file())));
            throw e;
        }
    }

    private static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }
}
