package dev.brume.pipeline.tiled;

import dev.brume.formats.FormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The files of one import, each parsed once, and the warnings about them. */
final class Sources {
    private static final List<String> JSON_SUFFIXES = List.of(".tmj", ".tsj", ".tj", ".json");

    private final Path mapFile;
    private final Consumer<Path> listener;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Map<Path, Element> documents = new HashMap<>();
    private final Map<String, String> firstPlaces = new LinkedHashMap<>();

    Sources(Path mapFile, Consumer<Path> listener) {
        this.mapFile = mapFile;
        this.listener = listener;
    }

    static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    Element map() {
        use(mapFile);
        return parse(mapFile, "map");
    }

    /** Returns the tileset or template in a file, or null if there is no such file. */
    @Nullable
    Element find(Path file, String tag) {
        Path key = use(file);
        Element known = documents.get(key);
        if (known == null && Files.isRegularFile(file)) {
            known = parse(file, tag);
            documents.put(key, known);
        }
        return known == null ? null : checkKind(known, tag);
    }

    /** Records that the map depends on a file, and returns its absolute path. */
    Path use(Path file) {
        Path whole = absolute(file);
        if (files.add(whole)) {
            listener.accept(whole);
        }
        return whole;
    }

    /** Returns an attribute that names a file as the map would spell it, though a tileset or a template holds it. */
    String fromMap(Element owner, String name) {
        String written = owner.text(name);
        boolean isAbsolute = written.startsWith("/") || written.contains(":");
        if (written.isBlank() || isAbsolute || Objects.equals(owner.file().getParent(), mapFile.getParent())) {
            return written;
        }
        Path folder = absolute(mapFile).resolveSibling("");
        return owner.checked(() -> folder.relativize(absolute(owner.path(name))))
                .toString()
                .replace('\\', '/');
    }

    /** Notes a problem. One that recurs is given once, at its first place. */
    void warn(Element place, String problem) {
        firstPlaces.putIfAbsent(problem, place.place());
    }

    List<String> warnings() {
        List<String> lines = new ArrayList<>();
        firstPlaces.forEach((problem, place) -> lines.add((place + ": " + problem).replaceAll("\\R", " ")));
        return lines;
    }

    List<Path> files() {
        return List.copyOf(files);
    }

    private Element parse(Path file, String tag) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        boolean isJson = JSON_SUFFIXES.contains(name.substring(Math.max(0, name.lastIndexOf('.'))));
        try (InputStream bytes = Files.newInputStream(file)) {
            Element root = checkKind(isJson ? JsonSyntax.read(file, bytes, tag) : XmlSyntax.read(file, bytes), tag);
            Vocabulary.check(root, this);
            return root;
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }

    private static Element checkKind(Element root, String tag) {
        if (!root.tag().equals(tag)) {
            throw root.error("is not a Tiled " + tag + ": it holds a \"" + root.tag() + "\"");
        }
        return root;
    }
}
