package dev.brume.pipeline.ldtk;

import dev.brume.formats.FormatException;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Streams LDtk's files. Cells and tiles, which are nearly all of a file, go into arrays and not into a tree. */
final class LdtkJson {
    private final JsonInput in;

    /** A project or a world, without its {@code levels} and {@code worlds}, which follow. */
    record World(JsonValue json, List<LevelData> levels, List<World> worlds) {}

    /** A level; it has no layers if they are in a file of their own. */
    record LevelData(JsonValue json, @Nullable List<LayerData> layers) {}

    /** A layer instance. {@code tiles} holds {@link TileStack#STRIDE} numbers for each tile. */
    record LayerData(JsonValue json, Numbers values, Numbers tiles) {}

    /** Takes the next value itself, or returns false to leave it to the tree. */
    private interface BulkReader {
        boolean take(String key) throws IOException;
    }

    private LdtkJson(JsonInput in) {
        this.in = in;
    }

    static World readProject(Path file) {
        return read(file, in -> new LdtkJson(in).world(""));
    }

    static LevelData readLevel(Path file) {
        return read(file, in -> new LdtkJson(in).level(""));
    }

    private static <T> T read(Path file, JsonInput.Decoder<T> decoder) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FormatException(file.toString(), "is not a file");
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return JsonInput.read(file.toString(), bytes, decoder);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }

    private World world(String name) throws IOException {
        List<LevelData> levels = new ArrayList<>();
        List<World> worlds = new ArrayList<>();
        JsonValue json = object(name, key -> switch (key) {
            case "levels" -> list(key, item -> levels.add(level(item)));
            case "worlds" -> list(key, item -> worlds.add(world(item)));
            default -> false;
        });
        return new World(json, levels, worlds);
    }

    private LevelData level(String name) throws IOException {
        List<LayerData> layers = new ArrayList<>();
        boolean[] listed = {false};
        JsonValue json = object(name, key -> {
            boolean taken = key.equals("layerInstances") && list(key, item -> layers.add(layer(item)));
            listed[0] |= taken;
            return taken;
        });
        return new LevelData(json, listed[0] ? layers : null);
    }

    private LayerData layer(String name) throws IOException {
        Numbers values = new Numbers();
        Numbers tiles = new Numbers();
        JsonValue json = object(name, key -> switch (key) {
            case "intGridCsv" -> list(key, item -> values.add(in.value(item).asInt()));
            case "gridTiles", "autoLayerTiles" -> list(key, item -> addTile(in.value(item), tiles));
            default -> false;
        });
        return new LayerData(json, values, tiles);
    }

    private static void addTile(JsonValue tile, Numbers tiles) {
        for (String key : List.of("px", "src")) {
            pair(tile.get(key)).forEach(number -> tiles.add(number.asInt()));
        }
        tiles.add(tile.integer("f", 0));
        tiles.add((int) Math.round(Math.max(0, Math.min(1, tile.number("a", 1))) * TileStack.FULL_ALPHA));
    }

    /** Returns the items of an {@code [x, y]}. */
    static List<JsonValue> pair(JsonValue list) {
        if (!list.isList() || list.children().size() != 2) {
            throw list.mustBe("a list of two numbers");
        }
        return list.children();
    }

    private JsonValue object(String name, BulkReader bulk) throws IOException {
        List<JsonValue> members = new ArrayList<>();
        in.forEachMember(name, key -> {
            if (!bulk.take(key)) {
                members.add(in.value(key));
            }
        });
        return in.objectOf(members.isEmpty() ? in.line() : members.get(0).line(), name, members);
    }

    private boolean list(String key, JsonInput.Visitor items) throws IOException {
        if (in.nextIsNull()) {
            return false;
        }
        in.forEachItem(key, items);
        return true;
    }
}
