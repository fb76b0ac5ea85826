package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import dev.brume.formats.level.LevelFiles;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.bake.LevelWriter;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.mapfile.MapSource;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.rules.Choice;
import dev.brume.pipeline.rules.RulesFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Brings levels up to date. The maps of one pass share the models that it has read. */
final class BatchRun extends Work {
    private static final String RECEIPTS = ".brume";

    private final boolean compress;
    private final Path output;
    private final String recipe;
    private final Fingerprints fingerprints = new Fingerprints();

    /** Apart from the others, since an output that was found damaged is not so once it is written. */
    private final Fingerprints written = new Fingerprints();

    private final ModelLibrary library = new ModelLibrary();

    BatchRun(Batch batch, boolean compress) {
        super(batch);
        this.compress = compress;
        this.output = batch.output().toAbsolutePath().normalize();
        this.recipe = BrumeBuild.identity() + (compress ? "" : " --no-compress");
    }

    @Override
    Outcome.Done write(MapSearch.Job job, Set<Path> inputs, long startNanos) {
        Receipt receipt = validReceipt(job);
        boolean baked = receipt == null;
        if (receipt == null) {
            receipt = bakeAndWrite(job, inputs);
            receipt.write(receiptFile(job));
        }
        inputs.addAll(receipt.inputFiles(folderOf(job.source().file())));
        return new Outcome.Done(
                job.source(),
                inputs,
                baked,
                batch.output().resolve(job.name() + LevelFiles.SUFFIX),
                receipt.bytes(),
                Duration.ofNanos(System.nanoTime() - startNanos),
                receipt.warnings(),
                receipt.used());
    }

    @Override
    @Nullable
    List<String> knownNames(MapSearch.Job job) {
        Receipt receipt = validReceipt(job);
        return receipt == null ? null : receipt.names();
    }

    private @Nullable Receipt validReceipt(MapSearch.Job job) {
        Receipt receipt = batch.force() ? null : Receipt.read(receiptFile(job));
        boolean valid = receipt != null
                && receipt.recipe().equals(recipeOf(job.source(), fingerprints::of))
                && receipt.map().equals(fingerprintOf(job.source(), fingerprints::of))
                && receipt.filesAreUnchanged(folderOf(job.source().file()), output, fingerprints);
        return valid ? receipt : null;
    }

    private Receipt bakeAndWrite(MapSearch.Job job, Set<Path> suspects) {
        MapSource source = job.source();
        Set<Path> files = new TreeSet<>();
        try {
            LoadedMap loaded = load(job, files);
            Bake bake = bake(loaded.map(), job.name(), suspects);
            // The map's own file counts through its fingerprint, and may be moved or renamed.
            files.removeIf(file -> MapFinder.isSameFile(file, source.file()));
            files.addAll(bake.inputs());
            LevelWriter.Written level = LevelWriter.write(bake, batch.output(), compress);
            List<String> warnings = new ArrayList<>(loaded.warningsAndAdvice(source));
            bake.warnings().forEach(warning -> warnings.add(source.file() + ": " + warning));
            return new Receipt(
                    recipeOf(source, fingerprints::ofInput),
                    fingerprintOf(source, fingerprints::ofInput),
                    Receipt.describe(folderOf(source.file()), files, fingerprints::ofInput),
                    Receipt.describe(output, level.files(), written::of),
                    level.bytes(),
                    warnings,
                    loaded.used(),
                    Choice.names(loaded.choices()));
        } finally {
            suspects.addAll(files);
        }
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

    /** The rules are looked for each time, since a nearer file may have appeared. */
    private String recipeOf(MapSource source, Function<Path, String> fingerprint) {
        if (!source.takesRules()) {
            return recipe;
        }
        Path rules = RulesFile.nearest(source.file());
        return recipe + " " + batch.flags() + (rules == null ? "" : " " + fingerprint.apply(rules));
    }

    private static String fingerprintOf(MapSource source, Function<Path, String> ofFile) {
        String ownPart = source.fingerprint();
        return ownPart != null ? ownPart : ofFile.apply(source.file());
    }

    private Path receiptFile(MapSearch.Job job) {
        return batch.output().resolve(RECEIPTS).resolve(job.name() + ".json");
    }

    private static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }
}
