package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import dev.brume.formats.level.LevelFiles;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.mapfile.MapSource;
import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The maps among some files and folders, each with the name of its output below the output folder. */
final class MapSearch {
    private final Path output;
    private final String suffix;
    private final Map<String, List<Job>> byName = new LinkedHashMap<>();
    private final Map<String, List<Path>> filesByName = new HashMap<>();
    private final List<Job> jobs = new ArrayList<>();
    private final List<Outcome.Failed> failures = new ArrayList<>();

    /** A map to work on; {@code name} has {@code /} between its folders. */
    record Job(MapSource source, String name) {}

    /** Searches folders for the files that are {@code wanted}, whose outputs will end with {@code suffix}. */
    MapSearch(List<Path> inputs, Path output, String suffix, Predicate<Path> wanted) {
        this.output = output;
        this.suffix = suffix;
        inputs.forEach(new MapFinder(output, wanted, this::add, this::fail)::search);
        byName.values().forEach(this::acceptIfAlone);
    }

    List<Job> jobs() {
        return jobs;
    }

    List<Outcome.Failed> failures() {
        return failures;
    }

    private void add(Path file, String prefix) {
        List<Path> seen =
                filesByName.computeIfAbsent(keyOf(prefix + MapFormats.nameOf(file)), unused -> new ArrayList<>());
        if (seen.stream().anyMatch(other -> MapFinder.isSameFile(other, file))) {
            return;
        }
        seen.add(file);
        try {
            for (MapSource source : MapFormats.list(file)) {
                Job job = new Job(source, prefix + source.outputPath());
                byName.computeIfAbsent(keyOf(job.name), unused -> new ArrayList<>())
                        .add(job);
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            fail(file, Failures.of(file, e));
        }
    }

    /** Windows and macOS take names that differ only in case, or in how an accent is encoded, for one name. */
    private static String keyOf(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private void acceptIfAlone(List<Job> rivals) {
        Job first = rivals.get(0);
        if (rivals.size() == 1) {
            jobs.add(first);
            return;
        }
        List<String> others =
                rivals.stream().skip(1).map(rival -> rival.source.toString()).toList();
        String verb = suffix.equals(LevelFiles.SUFFIX) ? "baked" : "imported";
        fail(
                first.source.file(),
                new FormatException(
                        first.source.toString(),
                        "would be " + verb + " to the same place as " + String.join(" and ", others) + " (" + output
                                + File.separator + first.name + suffix + "); rename one, or give each its own folder"));
    }

    private void fail(Path file, FormatException error) {
        failures.add(new Outcome.Failed(file, Set.of(), error));
    }
}
