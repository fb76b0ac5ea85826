package dev.brume.pipeline.ldtk;

import dev.brume.formats.FormatException;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.json.JsonValue;
import dev.brume.pipeline.ldtk.LdtkJson.LayerData;
import dev.brume.pipeline.ldtk.LdtkJson.LevelData;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.Imported;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** An LDtk project, each of whose levels can be read as a map. Safe on any thread. */
public final class LdtkProject {
    /** What a project's name ends with, unless it is {@code .json}. */
    public static final String SUFFIX = ".ldtk";

    /** The type of the tile layers, and of the tilesets, that hold IntGrid values. Such a pair has one id. */
    public static final String INT_GRID = "IntGrid";

    /** The property of an IntGrid value's tile that holds its number. */
    public static final String VALUE = "ldtk.value";

    /** The property that lists the tags of an entity or a tile, or the group of an IntGrid value. */
    public static final String TAGS = "ldtk.tags";

    /** The property of a tile layer whose grid is coarser than the map's: its side, in pixels. */
    public static final String GRID_SIZE = "ldtk.gridSize";

    private static final int HEADER_BYTES = 256;

    private final Path file;
    private final Definitions definitions;
    private final LevelList levels;

    private LdtkProject(Path file, Definitions definitions, LevelList levels) {
        this.file = file;
        this.definitions = definitions;
        this.levels = levels;
    }

    /**
     * Reads a project's own file, but not yet the files of its levels.
     *
     * @throws FormatException naming the line, if it is not a project with at least one level
     */
    public static LdtkProject open(Path file) {
        LdtkJson.World root = LdtkJson.readProject(file);
        if (root.json().find("defs") == null) {
            throw new FormatException(file.toString(), "is not an LDtk project: it has no \"defs\"");
        }
        return root.json()
                .as(json -> new LdtkProject(file, new Definitions(file, json.get("defs")), new LevelList(file, root)));
    }

    /** Returns whether a JSON file starts with the header that LDtk gives a project. */
    public static boolean hasHeader(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEADER_BYTES), StandardCharsets.UTF_8).contains("\"LDtk Project JSON\"");
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns the names of the levels, in order. One that two worlds use is given as {@code WORLD-LEVEL}. */
    public List<String> levels() {
        return levels.all().stream().map(LevelList.Entry::name).toList();
    }

    /**
     * Reads a level.
     *
     * @param index its place among the {@link #levels}
     * @param tried is told of the level's own file, if it has one, before that is read
     * @throws FormatException naming the file and the line, if the level cannot be read
     */
    public Imported read(int index, Consumer<Path> tried) {
        LevelList.Entry entry = levels.all().get(index);
        List<Path> files = new ArrayList<>(List.of(file));
        LevelData data = entry.data();
        if (data.layers() == null) {
            Path external = data.json().get("externalRelPath").as(definitions::resolve);
            files.add(external);
            tried.accept(external);
            data = LdtkJson.readLevel(external);
        }
        List<LayerData> layers = data.layers();
        if (layers == null) {
            throw data.json().error("is not an LDtk level: it has no \"layerInstances\"");
        }
        Losses losses = new Losses(entry.name());
        MapSnapshot map =
                data.json().as(json -> new LevelImport(definitions, json, layers, losses).read(levels, entry));
        return new Imported(map, entry.name(), losses.lines(), files);
    }

    /** Returns a text that changes with what the project's file says of a level, but not with other levels' layers. */
    public String fingerprint(int index) {
        LevelList.Entry entry = levels.all().get(index);
        StringBuilder text = new StringBuilder(definitions.fingerprint());
        text.append(levels.placeOf(entry)).append(textOf(entry.data().json()));
        for (LayerData layer : Objects.requireNonNullElse(entry.data().layers(), List.<LayerData>of())) {
            text.append(textOf(layer.json()))
                    .append(layer.values().hash())
                    .append(layer.tiles().hash());
        }
        return Ids.toText(Ids.hash(text.toString()));
    }

    /** Returns what a bake does not miss, but a designer who goes on editing in Brume will, a line each. */
    public List<String> editingLosses() {
        List<String> names = definitions.layersWithRules();
        return names.isEmpty()
                ? List.of()
                : List.of(file + ": the auto-layer rules of " + String.join(", ", names)
                        + " are not kept; the tiles that they placed are");
    }

    static String textOf(JsonValue json) {
        return JsonOutput.oneLine(json.toWritable()).json();
    }
}
