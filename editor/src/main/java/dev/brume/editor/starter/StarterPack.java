package dev.brume.editor.starter;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.AtomicFiles;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.mapfile.MapFormats;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The samples, templates and art in the editor's jar. Maps refer to files, so it is unpacked when first needed. */
public final class StarterPack {
    private static final String RESOURCES = "/dev/brume/editor/samples/";
    private static final String MAPS = "maps/";

    private final Path usualFolder;
    private @Nullable Path unpacked;

    public StarterPack(Path folder) {
        usualFolder = folder;
    }

    /** Returns the names of the sample maps. */
    public static List<String> samples() {
        return contents().stream()
                .filter(path -> path.startsWith(MAPS))
                .map(path -> MapFormats.nameOf(Path.of(path)))
                .toList();
    }

    /** Returns where a sample's picture is, or null if it has none. */
    public static @Nullable URL pictureOf(String sample) {
        return StarterPack.class.getResource(RESOURCES + "pictures/" + sample + ".jpg");
    }

    /** Returns the file of a sample, which is only to be read. */
    public Path sample(String name) {
        return folder().resolve(MAPS + name + MapFile.SUFFIX);
    }

    /** Returns whether a map is as a template starts it: unsaved starter models, and nothing placed. */
    public boolean isNewMap(MapSnapshot map) {
        return map.props().count() == 0
                && map.markers().isEmpty()
                && map.models().stream().anyMatch(model -> holds(model.file()));
    }

    MapSnapshot template(String name) {
        return MapFile.read(folder().resolve("templates/" + name + MapFile.SUFFIX));
    }

    /** Returns whether a file is one of the pack's, which a saved map must not depend on. */
    synchronized boolean holds(Path file) {
        return file.startsWith(usualFolder) || (unpacked != null && file.startsWith(unpacked));
    }

    private synchronized Path folder() {
        if (unpacked == null) {
            try {
                unpacked = unpack(usualFolder);
            } catch (FormatException readOnlyHome) {
                unpacked = unpack(Path.of(System.getProperty("java.io.tmpdir"), "brume-" + Ids.next())
                        .toAbsolutePath());
            }
        }
        return unpacked;
    }

    private static Path unpack(Path folder) {
        for (String path : contents()) {
            byte[] bytes = resource(path);
            if (!holdsBytes(folder.resolve(path), bytes)) {
                AtomicFiles.write(folder.resolve(path), bytes);
            }
        }
        return folder;
    }

    static boolean holdsBytes(Path file, byte[] bytes) {
        try {
            return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (IOException missing) {
            return false;
        }
    }

    private static List<String> contents() {
        return new String(resource("contents.txt"), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    private static byte[] resource(String path) {
        try (InputStream in = StarterPack.class.getResourceAsStream(RESOURCES + path)) {
            return Objects.requireNonNull(in, "the editor was built without samples/" + path)
                    .readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
