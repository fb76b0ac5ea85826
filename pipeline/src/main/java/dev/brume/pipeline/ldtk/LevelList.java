package dev.brume.pipeline.ldtk;

import dev.brume.formats.FormatException;
import dev.brume.formats.json.JsonValue;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.ldtk.LdtkJson.LevelData;
import dev.brume.pipeline.ldtk.LdtkJson.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The levels of all a project's worlds, with their names, places and neighbours. */
final class LevelList {
    private static final String IN_A_ROW = "LinearHorizontal";
    private static final String IN_A_COLUMN = "LinearVertical";

    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Entry> byId = new HashMap<>();

    /** A level, the {@code index}th of its world, with its top left at a pixel of that world. */
    record Entry(String name, LevelData data, World world, int index, long x, long y) {
        String id() {
            return idOf(data);
        }
    }

    LevelList(Path file, World project) {
        List<World> worlds = new ArrayList<>(project.worlds());
        worlds.add(0, project);
        Map<String, Integer> uses = new HashMap<>();
        worlds.forEach(world -> world.levels().forEach(level -> uses.merge(keyOf(level), 1, Integer::sum)));
        worlds.forEach(world -> add(world, uses));
        if (entries.isEmpty()) {
            throw new FormatException(file.toString(), "has no levels");
        }
    }

    List<Entry> all() {
        return entries;
    }

    /** Returns what a game needs to put a level in its world, as properties. */
    Map<String, Property> placeOf(Entry entry) {
        JsonValue level = entry.data().json();
        JsonValue world = entry.world().json();
        Map<String, Property> place = new TreeMap<>();
        place.put("ldtk.level", new Property.Text(level.text("identifier")));
        if (!world.text("identifier").isEmpty()) {
            place.put("ldtk.world", new Property.Text(world.text("identifier")));
        }
        place.put("ldtk.worldLayout", new Property.Text(world.text("worldLayout")));
        place.put("ldtk.worldX", new Property.Whole(entry.x()));
        place.put("ldtk.worldY", new Property.Whole(entry.y()));
        place.put("ldtk.worldDepth", new Property.Whole(level.integer("worldDepth", 0)));
        place.put("ldtk.width", new Property.Whole(level.integer("pxWid", 0)));
        place.put("ldtk.height", new Property.Whole(level.integer("pxHei", 0)));
        place.put("ldtk.neighbours", new Property.Sequence(neighboursOf(entry)));
        return place;
    }

    /** LDtk gives no position to the levels of a linear world, so they are put edge to edge. */
    private void add(World world, Map<String, Integer> uses) {
        String layout = world.json().text("worldLayout");
        long x = 0;
        long y = 0;
        for (int index = 0; index < world.levels().size(); index++) {
            LevelData level = world.levels().get(index);
            JsonValue json = level.json();
            if (!layout.equals(IN_A_ROW) && !layout.equals(IN_A_COLUMN)) {
                x = json.integer("worldX", 0);
                y = json.integer("worldY", 0);
            }
            String name = json.get("identifier").asText();
            String worldName = world.json().text("identifier");
            boolean shared = uses.getOrDefault(keyOf(level), 0) > 1 && !worldName.isEmpty();
            Entry entry = new Entry(shared ? worldName + "-" + name : name, level, world, index, x, y);
            entries.add(entry);
            byId.put(entry.id(), entry);
            x += layout.equals(IN_A_ROW) ? json.integer("pxWid", 0) : 0;
            y += layout.equals(IN_A_COLUMN) ? json.integer("pxHei", 0) : 0;
        }
    }

    private List<Property> neighboursOf(Entry entry) {
        String layout = entry.world().json().text("worldLayout");
        if (!layout.equals(IN_A_ROW) && !layout.equals(IN_A_COLUMN)) {
            return entry.data()
                    .json()
                    .list("__neighbours", json -> neighbour(json.text("dir"), idOf(json, "levelIid", "levelUid")));
        }
        List<LevelData> line = entry.world().levels();
        List<Property> neighbours = new ArrayList<>();
        if (entry.index() > 0) {
            neighbours.add(neighbour(layout.equals(IN_A_ROW) ? "w" : "n", idOf(line.get(entry.index() - 1))));
        }
        if (entry.index() + 1 < line.size()) {
            neighbours.add(neighbour(layout.equals(IN_A_ROW) ? "e" : "s", idOf(line.get(entry.index() + 1))));
        }
        return neighbours;
    }

    private Property neighbour(String direction, String id) {
        Entry entry = byId.get(id);
        return new Property.Group(
                "Neighbour",
                new PropertySet(Map.of(
                        "direction", new Property.Text(direction),
                        "id", new Property.Text(id),
                        "level", new Property.Text(entry == null ? "" : entry.name()))));
    }

    private static String keyOf(LevelData level) {
        return level.json().text("identifier").toLowerCase(Locale.ROOT);
    }

    private static String idOf(LevelData level) {
        return idOf(level.json(), "iid", "uid");
    }

    /** Before LDtk 1.0 a level had only a number. */
    private static String idOf(JsonValue json, String textKey, String numberKey) {
        return json.text(textKey).isEmpty() ? "level-" + json.integer(numberKey, 0) : json.text(textKey);
    }
}
