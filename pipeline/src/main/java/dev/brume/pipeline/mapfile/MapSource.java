package dev.brume.pipeline.mapfile;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.ldtk.LdtkProject;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.movingai.MovingAiGrid;
import dev.brume.pipeline.rules.Choice;
import dev.brume.pipeline.rules.Flag;
import dev.brume.pipeline.rules.Rule;
import dev.brume.pipeline.rules.RulesFile;
import dev.brume.pipeline.rules.Ruling;
import dev.brume.pipeline.tiled.TiledMap;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One map in a file: the only one or, in an LDtk project, a level. Safe on any thread. */
public final class MapSource {
    private static final int LONGEST_NAME = 50;

    private final Path file;
    private final MapFormats.Kind kind;
    private final @Nullable LdtkProject project;
    private final int index;
    private final String level;

    MapSource(Path file, MapFormats.Kind kind, @Nullable LdtkProject project, int index, String level) {
        this.file = file;
        this.kind = kind;
        this.project = project;
        this.index = index;
        this.level = level;
    }

    /** Returns the file, as it was given. */
    public Path file() {
        return file;
    }

    /** Returns the name of its LDtk level, or nothing. */
    public String level() {
        return level;
    }

    /** Returns what its outputs are called: the file's name less its extension, or a safe form of the level's. */
    public String name() {
        return project == null ? MapFormats.nameOf(file) : fileNameFor(level);
    }

    /** Returns where its outputs go below an output folder: {@code NAME}, or {@code NAME/LEVEL}. */
    public String outputPath() {
        return project == null ? name() : MapFormats.nameOf(file).replaceFirst("^\\.+$", "_") + "/" + name();
    }

    /** Returns whether it is in Brume's own format. */
    public boolean isNative() {
        return kind == MapFormats.Kind.BRUME;
    }

    /** Returns whether rules and flags decide what blocks sight in it. */
    public boolean takesRules() {
        return kind == MapFormats.Kind.TILED || kind == MapFormats.Kind.LDTK;
    }

    /** Returns a text that changes with its own part of the file, or null if the whole file is its own. */
    public @Nullable String fingerprint() {
        return project == null ? null : project.fingerprint(index);
    }

    /** Returns what its file loses only if it is edited in Brume from now on, a line each. */
    public List<String> editingLosses() {
        return project == null ? List.of() : project.editingLosses();
    }

    /** Reads it under the nearest {@code brume.json} and some flags. Failures are {@link FormatException}s. */
    public LoadedMap load(List<Flag> flags) {
        return load(List.of(), flags, tried -> {});
    }

    /**
     * The same, with more rules after those of the file.
     *
     * @param tried is told of each tileset, template and level file as it is looked for, even if reading then fails
     */
    public LoadedMap load(List<Rule> more, List<Flag> flags, Consumer<Path> tried) {
        if (!takesRules()) {
            MapSnapshot map = isNative() ? MapFile.read(file) : MovingAiGrid.read(file);
            return new LoadedMap(map, List.of(), List.of(), List.of(), false);
        }
        Imported imported = project == null ? TiledMap.read(file, tried) : project.read(index, tried);
        Path rulesPath = RulesFile.nearest(file);
        RulesFile rules = rulesPath == null ? RulesFile.NONE : RulesFile.read(rulesPath);
        try {
            Ruling ruling = Ruling.of(imported.map(), rules, more, flags);
            return new LoadedMap(
                    ruling.map(),
                    Stream.concat(imported.warnings().stream(), rules.warnings().stream())
                            .toList(),
                    ruling.used(),
                    Choice.in(imported.map()),
                    !ruling.blocksSight());
        } catch (IllegalArgumentException e) {
            throw new FormatException(toString(), "with " + rulesPath + ", " + e.getMessage(), e);
        }
    }

    /** Returns the file, and the level if it is one, for the start of a message. */
    @Override
    public String toString() {
        return project == null ? file.toString() : file + ": level " + level;
    }

    /** Leaves nothing that is a path, hides a file, or that some system refuses in a file's name. */
    private static String fileNameFor(String level) {
        String name = level.replaceAll("[^\\p{L}\\p{M}\\p{N}_ .-]|^[. ]|[. ]\\z", "_");
        // Most systems allow 255 bytes, and a letter may take four.
        if (name.getBytes(StandardCharsets.UTF_8).length > 4 * LONGEST_NAME) {
            name = name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "-" + Ids.toText(Ids.hash(level));
        }
        return name.isEmpty() || name.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?") ? "_" + name : name;
    }
}
