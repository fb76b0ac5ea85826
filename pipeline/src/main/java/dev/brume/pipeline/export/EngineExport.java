package dev.brume.pipeline.export;

import dev.brume.formats.Limits;
import dev.brume.formats.io.AtomicFiles;
import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.level.Level;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Bakes a map and writes it for other engines: a GLB scene, fog layers as PNG, and the rest as JSON. */
public final class EngineExport {
    /** What the name of the JSON file ends with. */
    public static final String SUFFIX = ".export.json";

    private static final int MOST_SCENE_TILES = 2048 * 2048;
    private static final int MOST_SCENE_PROPS = 1_000_000;
    private static final int HEAVY_SCENE_PROPS = 100_000;

    private EngineExport() {}

    /**
     * The result of an export.
     *
     * @param files what was written, with the JSON file last
     * @param warnings what was wrong or could not be kept, a line each
     */
    public record Written(List<Path> files, List<String> warnings) {}

    /** Says why a map is too large to be a scene, or returns null if it is not. */
    public static @Nullable String whyNoScene(MapSnapshot map) {
        TileLayout layout = map.layout();
        if (layout.width() * layout.height() > MOST_SCENE_TILES
                || Math.ceil(Math.max(layout.groundWidth(), layout.groundHeight())) > Limits.MAX_TILES) {
            return "the map is " + layout.width() + "x" + layout.height()
                    + " tiles, but a GLB scene holds no more than 2048x2048 in all";
        }
        return map.props().count() > MOST_SCENE_PROPS
                ? "the map has " + map.props().count() + " props, but a GLB scene holds no more than "
                        + MOST_SCENE_PROPS
                : null;
    }

    /**
     * Writes the files into a folder. All are staged before any is renamed, so a failure leaves the old export.
     *
     * @param name what the files' names start with; as for {@link Bake#of}, it may lead into folders
     * @param withScene false for only the fog images and the JSON
     * @throws FormatException if a model cannot be read, or a file cannot be written
     * @throws IllegalArgumentException if the name is unsafe, or a scene is wanted in spite of {@link #whyNoScene}
     */
    public static Written write(MapSnapshot map, String name, Path folder, boolean withScene) {
        String refusal = withScene ? whyNoScene(map) : null;
        if (refusal != null) {
            throw new IllegalArgumentException(refusal);
        }
        Bake bake = Bake.of(map, name, new ModelLibrary());
        Level level = bake.level();
        List<String> warnings = new ArrayList<>(bake.warnings());
        List<Path> files = new ArrayList<>();
        try (AtomicFiles staged = new AtomicFiles()) {
            BiConsumer<String, AtomicFiles.Content> stage = (fileName, content) -> {
                Path file = folder.resolve(name).resolveSibling(fileName);
                staged.stage(file, content);
                files.add(file);
            };
            JsonFields json = LevelJson.of(level);
            if (withScene) {
                String scene = level.manifest().name() + ".glb";
                stage.accept(scene, new LevelScene(level, warnings::add)::writeTo);
                json.put("scene", scene);
            }
            json.put("fog", new FogImages(level, (file, png) -> stage.accept(file, out -> out.write(png))).write());
            stage.accept(level.manifest().name() + SUFFIX, out -> JsonOutput.write(json, out));
            staged.commit();
        }
        if (withScene && level.props().count() > HEAVY_SCENE_PROPS) {
            warnings.add("the scene has a node for each of " + level.props().count()
                    + " props, which is slow to load; a game can instance them from the JSON file instead");
        }
        return new Written(List.copyOf(files), List.copyOf(warnings));
    }
}
