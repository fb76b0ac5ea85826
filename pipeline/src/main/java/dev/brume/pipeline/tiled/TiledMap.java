package dev.brume.pipeline.tiled;

import com.google.gson.stream.JsonReader;
import dev.brume.formats.FormatException;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.Imported;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Reads a Tiled map, in XML or JSON, with its tilesets and templates. Tiles, layers and objects keep their classes and
 * properties, and nothing blocks sight yet. No file is written and nothing is fetched.
 */
public final class TiledMap {
    /** Keys that, beside its layers, tell a map from other JSON. Tiled writes the first two before the layers. */
    private static final Set<String> TELLING_KEYS =
            Set.of("compressionlevel", "infinite", "nextobjectid", "tiledversion", "tilewidth");

    private TiledMap() {}

    /**
     * Reads a map. Its id follows from the file's name, and those of its layers and objects from Tiled's own.
     *
     * @throws FormatException naming the file and the line, if the map or a tileset or template of it is damaged
     */
    public static Imported read(Path file) {
        return read(file, used -> {});
    }

    /** Reads a map, and reports each file as it is first looked for, so that they are known even if it fails. */
    public static Imported read(Path file, Consumer<Path> listener) {
        String fileName = String.valueOf(file.getFileName());
        int dot = fileName.lastIndexOf('.');
        String name = dot > 0 ? fileName.substring(0, dot) : fileName;
        Sources sources = new Sources(file, listener);
        MapSnapshot map = new MapReader(sources.map(), sources).read(Ids.toText(Ids.hash(name)));
        return new Imported(map, name, sources.warnings(), sources.files());
    }

    /** Returns whether a file is named {@code .tmx} or {@code .tmj}, or is {@code .json} that holds a Tiled map. */
    public static boolean isMap(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(".tmx")
                || name.endsWith(".tmj")
                || (name.endsWith(".json") && Files.isRegularFile(file) && holdsMap(file));
    }

    /** Reads no further than it must, so that a map that is damaged later on is reported and not passed over. */
    private static boolean holdsMap(Path file) {
        try (JsonReader json =
                new JsonReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
            boolean hasLayers = false;
            boolean hasTellingKey = false;
            json.beginObject();
            while (json.hasNext()) {
                String key = json.nextName();
                hasLayers |= key.equals("layers");
                hasTellingKey |= TELLING_KEYS.contains(key);
                if (hasLayers && hasTellingKey) {
                    return true;
                }
                json.skipValue();
            }
            return false;
        } catch (IOException | IllegalStateException e) {
            return false;
        }
    }
}
