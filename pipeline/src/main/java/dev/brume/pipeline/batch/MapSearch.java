package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.mapfile.MapFormats;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The maps among some files and folders, each with the name of its level below the output folder. */
final class MapSearch {
    private final Path output;
    private final Map<String, List<Job>> byName = new LinkedHashMap<>();
    private final List<Job> jobs = new ArrayList<>();
    private final List<Outcome.Failed> failures = new ArrayList<>();
    private int found;

    /** A map to bake; {@code name} has {@code /} between its folders. */
    record Job(Path map, String name) {}

    MapSearch(List<Path> inputs, Path output) {
        this.output = output;
        for (Path input : inputs) {
            int before = found + failures.size();
            if (!Files.isDirectory(input)) {
                add(input, "");
                continue;
            }
            search(input, "", new HashSet<>());
            if (found + failures.size() == before) {
                fail(input, new FormatException(input.toString(), "has no maps in it"));
            }
        }
        byName.values().forEach(this::acceptIfAlone);
    }

    List<Job> jobs() {
        return jobs;
    }

    List<Outcome.Failed> failures() {
        return failures;
    }

    /** Follows links, except one that leads back to a folder {@code above}, and passes over hidden names. */
    private void search(Path folder, String prefix, Set<Path> above) {
        try {
            Path real = folder.toRealPath();
            if (!above.add(real)) {
                return;
            }
            for (Path child : childrenOf(folder)) {
                String name = String.valueOf(child.getFileName());
                if (name.startsWith(".")) {
                    continue;
                }
                if (!Files.isDirectory(child)) {
                    if (MapFormats.isMap(child)) {
                        add(child, prefix);
                    }
                } else if (!isSameFile(child, output)) {
                    search(child, prefix + name + "/", above);
                }
            }
            above.remove(real);
        } catch (IOException e) {
            fail(folder, FormatException.unreadable(folder.toString(), e));
        }
    }

    private static List<Path> childrenOf(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void add(Path map, String prefix) {
        found++;
        Job job = new Job(map, prefix + MapFormats.nameOf(map));
        // Windows and macOS take names that differ only in case, or in how an accent is encoded, for one name.
        String key = Normalizer.normalize(job.name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        List<Job> rivals = byName.computeIfAbsent(key, unused -> new ArrayList<>());
        if (rivals.isEmpty() || rivals.stream().noneMatch(rival -> isSameFile(rival.map, map))) {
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

    private static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException e) {
            return false;
        }
    }
}
