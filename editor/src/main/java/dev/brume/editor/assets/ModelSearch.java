package dev.brume.editor.assets;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.model.ModelFiles;
import dev.brume.pipeline.model.ModelLibrary;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The models among some files and folders.
 *
 * @param models the files that can be used, in order of their paths
 * @param problems one line for each file or folder that cannot
 */
public record ModelSearch(List<Path> models, List<String> problems) {
    /** More than this is a whole disk dropped by mistake, and would not fit in memory. */
    static final int MOST_MODELS = 5_000;

    /** Searches, and reads and fits each model that is not {@code known} into a library. It takes a while. */
    public static ModelSearch of(List<Path> places, Set<Path> known, ModelLibrary library) {
        SortedSet<Path> found = new TreeSet<>();
        List<String> problems = new ArrayList<>();
        for (Path given : places) {
            Path place = given.toAbsolutePath().normalize();
            if (!Files.isDirectory(place)) {
                found.add(place);
            } else if (!found.addAll(search(place, problems))) {
                problems.add(place + ": holds no .gltf, .glb or .obj file");
            }
        }
        if (found.size() > MOST_MODELS) {
            return new ModelSearch(
                    List.of(), List.of(places.get(0) + ": holds over " + MOST_MODELS + " models; add fewer at once"));
        }
        List<Path> models = new ArrayList<>();
        // The library may remember an older version of a file, or that it was broken.
        ModelLibrary fresh = new ModelLibrary();
        for (Path file : found) {
            try {
                if (!known.contains(file)) {
                    fresh.variant(file, ModelSettings.DEFAULTS);
                    library.adopt(file, fresh);
                }
                models.add(file);
            } catch (FormatException e) {
                problems.add(e.getMessage());
            }
        }
        // A pack's files are often dropped all together, with the buffers and textures that its models use.
        models.stream()
                .flatMap(model -> library.dependencies(model).stream())
                .filter(used -> found.contains(used) && !ModelFiles.isModel(used))
                .forEach(used -> problems.removeIf(problem -> problem.startsWith(used + ":")));
        return new ModelSearch(models, problems);
    }

    private static List<Path> search(Path folder, List<String> problems) {
        List<Path> found = new ArrayList<>();
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return isHidden(inner) && !inner.equals(folder)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (ModelFiles.isModel(file) && !isHidden(file)) {
                    found.add(file);
                }
                return found.size() > MOST_MODELS ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
                if (!(cause instanceof FileSystemLoopException)) {
                    problems.add(
                            FormatException.unreadable(file.toString(), cause).getMessage());
                }
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException e) {
            throw FormatException.unreadable(folder.toString(), e);
        }
        return found;
    }

    /** Zip files from macOS hold a "._" twin of every file, and version control keeps copies in dot folders. */
    private static boolean isHidden(Path file) {
        return String.valueOf(file.getFileName()).startsWith(".");
    }
}
