package dev.brume.pipeline.model;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.map.ModelSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads each model file once and fits each of its variants once, failures included. Any thread may ask; different files
 * and variants are worked on at the same time, by the threads that ask for them.
 */
public final class ModelLibrary {
    private static final Once<ModelVariant> PLACEHOLDER =
            new Once<>(() -> new ModelVariant(Placeholder.model(), Set.of(), Set.of()));

    private final Map<Path, Shelf> shelves = new ConcurrentHashMap<>();

    private record Selection(Set<String> omitNodes, Set<String> doorNodes) {}

    /** A file and all that was made from it. */
    private static final class Shelf {
        final ModelFolder folder;
        final Once<Model> model;
        final Map<Selection, Once<ModelVariant>> variants = new ConcurrentHashMap<>();

        Shelf(Path file) {
            ModelFolder around = new ModelFolder(file);
            folder = around;
            model = new Once<>(() -> ModelFiles.read(around));
        }

        /** Waits for a reading in progress, which may already have passed the file. */
        boolean dependsOn(Path file) {
            synchronized (model) {
                return folder.dependsOn(file);
            }
        }
    }

    private static final class Once<T> {
        private final Supplier<T> maker;
        private @Nullable T value;
        private @Nullable FormatException failure;

        Once(Supplier<T> maker) {
            this.maker = maker;
        }

        synchronized T get() {
            if (value == null && failure == null) {
                try {
                    value = maker.get();
                } catch (FormatException e) {
                    failure = e;
                }
            }
            if (failure != null) {
                throw failure;
            }
            return Objects.requireNonNull(value);
        }
    }

    /** Returns a magenta box, one unit on each side, to stand in for a model that cannot be read. */
    public static ModelVariant placeholder() {
        return PLACEHOLDER.get();
    }

    /**
     * Returns the model in a file.
     *
     * @throws FormatException as {@link ModelFiles#read} does
     */
    public Model model(Path file) {
        return shelf(file).model.get();
    }

    /**
     * Returns a file's model with the {@code omitNodes} and {@code doorNodes} of {@code settings}. It is the same object
     * until the file is forgotten.
     *
     * @throws FormatException if the model cannot be read or bounded
     */
    public ModelVariant variant(Path file, ModelSettings settings) {
        Shelf shelf = shelf(file);
        Model model = shelf.model.get();
        return shelf.variants
                .computeIfAbsent(
                        new Selection(setOf(settings.omitNodes()), setOf(settings.doorNodes())),
                        chosen -> new Once<>(() -> new ModelVariant(model, chosen.omitNodes, chosen.doorNodes)))
                .get();
    }

    /** Returns every file that reading a model used or missed, even if it failed: those to watch for changes. */
    public List<Path> dependencies(Path file) {
        Shelf shelf = shelf(file);
        try {
            shelf.model.get();
        } catch (FormatException reportedElsewhere) {
            // The files that led to the failure are the ones whose change may mend it.
        }
        return shelf.folder.allFiles();
    }

    /** Forgets every model that is, uses or misses a file, so that it is read again. Returns whether there was one. */
    public boolean forget(Path file) {
        Path changed = ModelFolder.canonical(file);
        return shelves.values().removeIf(shelf -> shelf.dependsOn(changed));
    }

    /** Takes over a file as {@code other} has read it, so that it is read again on one thread and changes on another. */
    public void adopt(Path file, ModelLibrary other) {
        shelves.put(ModelFolder.canonical(file), other.shelf(file));
    }

    private Shelf shelf(Path file) {
        return shelves.computeIfAbsent(ModelFolder.canonical(file), key -> new Shelf(file));
    }

    private static Set<String> setOf(@Nullable List<String> names) {
        return names == null ? Set.of() : Set.copyOf(names);
    }
}
