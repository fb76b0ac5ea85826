package dev.brume.pipeline.model;

import dev.brume.formats.FormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/** The only way from a model to the files around it. It records what was used, what was missing, and the warnings. */
final class ModelFolder {
    private static final int MOST_BYTES = 1 << 30;

    /** A leading slash, a drive letter or a URI scheme. */
    private static final Pattern NOT_RELATIVE = Pattern.compile("[/\\\\]|[A-Za-z][A-Za-z0-9+.-]*:");

    private final Path model;
    private final Set<Path> used = new LinkedHashSet<>();
    private final Set<Path> missing = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Map<String, byte[]> images = new LinkedHashMap<>();
    private Path root;

    ModelFolder(Path model) {
        this.model = model;
        used.add(canonical(model));
        root = canonical(model).resolveSibling("");
    }

    static Path canonical(Path file) {
        return file.toAbsolutePath().normalize();
    }

    static boolean isRelative(String name) {
        return !NOT_RELATIVE.matcher(name).lookingAt();
    }

    /** Returns text from a file as it may stand in a one-line message. */
    static String quoted(String text) {
        String line = text.replaceAll("[\\p{Cntrl}\\u0085\\u2028\\u2029]", "?");
        return '"' + (line.length() > 200 ? line.substring(0, 200) + "..." : line) + '"';
    }

    static byte[] readAll(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException("it is larger than the limit of 1 GiB");
        }
        return Files.readAllBytes(file);
    }

    Path model() {
        return model;
    }

    FormatException error(String problem) {
        return new FormatException(model.toString(), problem);
    }

    void warn(String problem) {
        warnings.add(model + ": " + problem);
    }

    /** Returns the file that a relative name in {@code referrer} means, or null if there is none. */
    @Nullable
    Path find(Path referrer, String name) {
        if (!isRelative(name)) {
            return null;
        }
        try {
            Path route = canonical(referrer).resolveSibling(name.replace('\\', '/'));
            Path file = canonical(route);
            if (Files.isRegularFile(file)) {
                widenRoot(route);
                return file;
            }
            missing.add(file);
            return null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** Records that a file is a true part of the model. */
    void use(Path file) {
        used.add(file);
    }

    /** Records a file as part of the model, and returns true, if it is an image. */
    boolean useIfImage(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (ImageKind.of(in.readNBytes(ImageKind.HEADER_BYTES)) != null) {
                use(file);
                return true;
            }
        } catch (IOException e) {
            warnings.add(FormatException.unreadable(file.toString(), e).getMessage() + "; it is left out");
        }
        missing.add(file);
        return false;
    }

    /** Takes the texture that {@code name} led to, and returns its name in meshes; or warns and returns null. */
    @Nullable
    String texture(String name, @Nullable Path file) throws IOException {
        if (file == null) {
            warn("texture " + quoted(name) + (isRelative(name) ? " is missing" : " is not a relative path")
                    + "; the model is drawn without it");
            return null;
        }
        return texture(quoted(name), useIfImage(file) ? readAll(file) : new byte[0]);
    }

    /** Takes a texture's bytes and returns their name in meshes; or warns and returns null. */
    @Nullable
    String texture(String label, byte[] bytes) {
        ImageKind kind = ImageKind.of(bytes);
        if (kind == null) {
            warn("texture " + label + " is not a PNG, JPEG, GIF or BMP image; the model is drawn without it");
            return null;
        }
        String name = hex(new CRC32(), bytes) + hex(new CRC32C(), bytes) + kind.extension();
        images.putIfAbsent(name, bytes);
        return name;
    }

    /** Returns whether a change to a file, given in canonical form, could change the model. */
    boolean dependsOn(Path file) {
        return used.contains(file) || missing.contains(file);
    }

    List<Path> allFiles() {
        Set<Path> all = new LinkedHashSet<>(used);
        all.addAll(missing);
        return List.copyOf(all);
    }

    Path root() {
        return root;
    }

    List<Path> usedFiles() {
        return List.copyOf(used);
    }

    List<Path> missingFiles() {
        return List.copyOf(missing);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    Map<String, byte[]> images() {
        return Collections.unmodifiableMap(images);
    }

    private void widenRoot(Path route) {
        for (Path step = route.getParent(); step != null; step = step.getParent()) {
            if (step.endsWith("..") && root.startsWith(step.normalize())) {
                root = step.normalize();
            }
        }
    }

    private static String hex(Checksum checksum, byte[] bytes) {
        checksum.update(bytes);
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
