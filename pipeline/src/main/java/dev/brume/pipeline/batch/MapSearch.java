package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.mapfile.MapFormats;
import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The maps among some files and folders, each with the name of its level below the output folder. */
final class MapSearch {
    private final Path output;
    private final Map<String, List<Job>> byName = new LinkedHashMap<>();
    private final List<Job> jobs = new ArrayList<>();
    private final List<Outcome.Failed> failures = new ArrayList<>();

    /** A map to bake; {@code name} has {@code /} between its folders. */
    record Job(Path map, String name) {}

    MapSearch(List<Path> inputs, Path output) {
        this.output = output;
        inputs.forEach(new MapFinder(output, this::add, this::fail)::search);
        byName.values().forEach(this::acceptIfAlone);
    }

    List<Job> jobs() {
        return jobs;
    }

    List<Outcome.Failed> failures() {
        return failures;
    }

    private void add(Path map, String prefix) {
        Job job = new Job(map, prefix + MapFormats.nameOf(map));
        // Windows and macOS take names that differ only in case, or in how an accent is encoded, for one name.
        String key = Normalizer.normalize(job.name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        List<Job> rivals = byName.computeIfAbsent(key, unused -> new ArrayList<>());
        if (rivals.isEmpty() || rivals.stream().noneMatch(rival -> MapFinder.isSameFile(rival.map, map))) {
            rivals.add(job);
        }
    }

    private void acceptIfAlone(List<Job> rivals) {
        Job first = rivals.get(0);
        if (rivals.size() == 1) {
            jobs.add(first);
            return;
        }
        List<String> others =
                rivals.stream().skip(1).map(rival -> rival.map.toString()).toList();
        fail(
                first.map,
                new FormatException(
                        first.map.toString(),
                        "would be baked to the same place as " + String.join(" and ", others) + " (" + output
                                + File.separator + first.name + ".level.json); rename one, or bake them apart"));
    }

    private void fail(Path file, FormatException error) {
        failures.add(new Outcome.Failed(file, Set.of(), error));
    }
}
