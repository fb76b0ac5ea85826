package dev.brume.pipeline.bake;

import dev.brume.formats.FormatException;
import dev.brume.formats.level.Level;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A map baked into a level in memory, which {@link LevelWriter} can save. It is a pure function of the map and of the
 * images and models that the map uses. Immutable.
 */
public final class Bake {
    private final String name;
    private final Level level;
    private final List<String> warnings;
    private final Map<String, byte[]> assets;
    private final Set<Path> inputs = new TreeSet<>();

    private Bake(String name, Level level, LevelBaker baker) {
        this.name = name;
        this.level = level;
        this.warnings = baker.warnings();
        this.assets = baker.assets().files();
        inputs.addAll(baker.images().inputs());
        inputs.addAll(baker.props().inputs());
    }

    /**
     * Bakes a map.
     *
     * @param name where the level goes below the output folder, with no extension: {@code keep} or {@code north/keep}
     * @throws FormatException if a model that a prop uses cannot be read
     * @throws IllegalArgumentException if the name could lead out of the output folder
     */
    public static Bake of(MapSnapshot map, String name, ModelLibrary library) {
        List<String> steps = List.of(name.split("/", -1));
        if (steps.contains("") || steps.contains("..") || steps.contains(".") || name.matches(".*[\\\\:].*")) {
            throw new IllegalArgumentException("the level's name is \"" + name
                    + "\", but must be a path below the output folder, with no colon or backslash");
        }
        LevelBaker baker = LevelBaker.of(map, steps.get(steps.size() - 1), steps.size() - 1, library, false);
        return new Bake(name, baker.bakeAll(map, switchable -> {}).level(), baker);
    }

    /** Returns the level, which can be used without writing it. */
    public Level level() {
        return level;
    }

    /** Returns what was wrong but did not stop the bake, one line each. */
    public List<String> warnings() {
        return warnings;
    }

    /** Returns the images and model files that the bake asked for, missing ones included. */
    public Set<Path> inputs() {
        return Collections.unmodifiableSet(inputs);
    }

    String name() {
        return name;
    }

    Map<String, byte[]> assets() {
        return assets;
    }
}
