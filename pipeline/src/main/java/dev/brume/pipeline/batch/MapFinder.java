package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.ldtk.LdtkProject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the maps among files and folders, to any depth and in order of name. */
public final class MapFinder {
    private final @Nullable Path skipped;
    private final Predicate<Path> wanted;
    private final BiConsumer<Path, String> found;
    private final BiConsumer<Path, FormatException> failed;
    private int reports;

    /**
     * Creates a finder that does not look in the folder {@code skipped}.
     *
     * @param wanted tells which files in a folder are maps
     * @param found gets each map, and its folders below the input, each ending in {@code /}
     * @param failed gets each folder that cannot be read or has no maps
     */
    public MapFinder(
            @Nullable Path skipped,
            Predicate<Path> wanted,
            BiConsumer<Path, String> found,
            BiConsumer<Path, FormatException> failed) {
        this.skipped = skipped;
        this.wanted = wanted;
        this.found = found;
        this.failed = failed;
    }

    /** Searches a folder. Anything else is taken to be a map. */
    public void search(Path input) {
        if (!Files.isDirectory(input)) {
            found.accept(input, "");
            return;
        }
        reports = 0;
        search(input, "", new HashSet<>());
        if (reports == 0) {
            failed.accept(input, new FormatException(input.toString(), "has no maps in it"));
        }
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
                    if (wanted.test(child)) {
                        reports++;
                        found.accept(child, prefix);
                    }
                } else if ((skipped == null || !isSameFile(child, skipped)) && !holdsLdtkBackups(child)) {
                    search(child, prefix + name + "/", above);
                }
            }
            above.remove(real);
        } catch (IOException e) {
            reports++;
            failed.accept(folder, FormatException.unreadable(folder.toString(), e));
        }
    }

    /** LDtk keeps old copies of {@code NAME.ldtk} in {@code NAME/backups}. */
    private static boolean holdsLdtkBackups(Path folder) {
        return folder.endsWith("backups")
                && Files.isRegularFile(
                        Path.of(folder.toAbsolutePath().normalize().getParent() + LdtkProject.SUFFIX));
    }

    private static List<Path> childrenOf(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException e) {
            return false;
        }
    }
}
