package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.AtomicFiles;
import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.json.JsonValue;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What went into a level and what came out, by which a later run knows that it is up to date. It is only a cache: one
 * that is lost or damaged costs a bake.
 *
 * @param recipe the build of Brume and its options
 * @param map the map's fingerprint
 * @param inputs fingerprints by path from the map's folder
 * @param outputs fingerprints by path from the output folder
 * @param used what set or cleared each fog layer
 * @param names what flags can match in the map
 */
record Receipt(
        String recipe,
        String map,
        Map<String, String> inputs,
        Map<String, String> outputs,
        long bytes,
        List<String> warnings,
        List<String> used,
        List<String> names) {

    private static final String FORMAT = "brume-receipt";
    private static final int VERSION = 1;

    /** Returns null if there is no receipt that can be read. */
    static @Nullable Receipt read(Path file) {
        if (!Files.isRegularFile(file)) {
            return null;
        }
        try (InputStream in = Files.newInputStream(file)) {
            JsonValue json = JsonInput.read(file.toString(), in, input -> input.value(""));
            json.checkFormat(FORMAT, VERSION, "receipt");
            return new Receipt(
                    json.text("recipe"),
                    json.text("map"),
                    json.get("inputs").asMap(JsonValue::asText),
                    json.get("outputs").asMap(JsonValue::asText),
                    json.get("bytes").asLong(),
                    json.list("warnings", JsonValue::asText),
                    json.list("used", JsonValue::asText),
                    json.list("names", JsonValue::asText));
        } catch (IOException | FormatException e) {
            return null;
        }
    }

    /** Returns the fingerprints of some files by their paths from an absolute folder. */
    static Map<String, String> describe(Path folder, Collection<Path> files, Function<Path, String> fingerprint) {
        Map<String, String> byPath = new TreeMap<>();
        for (Path file : files) {
            Path absolute = file.toAbsolutePath().normalize();
            Path path = Objects.equals(absolute.getRoot(), folder.getRoot()) ? folder.relativize(absolute) : absolute;
            byPath.put(path.toString().replace(File.separatorChar, '/'), fingerprint.apply(absolute));
        }
        return byPath;
    }

    void write(Path file) {
        JsonFields json = new JsonFields()
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("recipe", recipe)
                .put("map", map)
                .put("inputs", JsonFields.of(inputs, text -> text))
                .put("outputs", JsonFields.of(outputs, text -> text))
                .put("bytes", bytes)
                .put("warnings", warnings)
                .put("used", used)
                .put("names", names);
        AtomicFiles.write(file, out -> JsonOutput.write(json, out));
    }

    /** Returns whether every input and output still is as it was. */
    boolean filesAreUnchanged(Path mapFolder, Path outputFolder, Fingerprints fingerprints) {
        return unchanged(mapFolder, inputs, fingerprints) && unchanged(outputFolder, outputs, fingerprints);
    }

    Set<Path> inputFiles(Path mapFolder) {
        Set<Path> files = new TreeSet<>();
        inputs.keySet().forEach(path -> files.add(mapFolder.resolve(path).normalize()));
        return files;
    }

    private static boolean unchanged(Path folder, Map<String, String> files, Fingerprints fingerprints) {
        try {
            for (Map.Entry<String, String> file : files.entrySet()) {
                if (!file.getValue()
                        .equals(fingerprints.of(folder.resolve(file.getKey()).normalize()))) {
                    return false;
                }
            }
            return true;
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
