package dev.brume.pipeline.rules;

import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.ldtk.LdtkProject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A layer, a tile on a layer or an object on a layer, as rules see it.
 *
 * @param label how a report names it
 * @param facts what it answers to
 * @param properties its own, and those of a tile's collision shapes
 * @param holder the layer or group that it is in
 */
record Subject(
        String label,
        Map<Condition, List<String>> facts,
        List<PropertySet> properties,
        @Nullable Subject holder) {
    static Subject of(Layer layer, @Nullable Subject group) {
        return new Subject(
                "layer \"" + layer.name() + '"',
                Map.of(Condition.LAYER, List.of(layer.name()), Condition.TYPE, List.of(layer.type())),
                List.of(layer.properties()),
                group);
    }

    static Subject of(Tileset tileset, int index, @Nullable Subject layer) {
        Tile tile = tileset.tile(index);
        Map<Condition, List<String>> facts = new HashMap<>();
        facts.put(Condition.TAG, PropertyText.of(tile.properties().get(LdtkProject.TAGS)));
        if (holdsValues(tileset)) {
            String number = String.valueOf(index + 1);
            facts.put(Condition.VALUE, List.of(tile.type(), number));
            String label = "value " + (tile.type().isEmpty() ? number : '"' + tile.type() + '"');
            return new Subject(label, facts, List.of(tile.properties()), layer);
        }
        List<String> types = new ArrayList<>(List.of(tile.type()));
        List<PropertySet> properties = new ArrayList<>(List.of(tile.properties()));
        for (Marker shape : tile.shapes()) {
            types.add(shape.type());
            properties.add(shape.properties());
        }
        facts.put(Condition.TYPE, types);
        facts.put(Condition.TILESET, List.of(tileset.name()));
        facts.put(Condition.TILE, List.of(String.valueOf(index)));
        facts.put(Condition.SHAPES, List.of(String.valueOf(!tile.shapes().isEmpty())));
        return new Subject("tiles of \"" + tileset.name() + '"', facts, properties, layer);
    }

    /** An object that shows a tile answers to that tile's tileset, index and shapes as well. */
    static Subject ofObject(
            String name, String type, PropertySet properties, @Nullable Subject tile, @Nullable Subject layer) {
        Map<Condition, List<String>> facts = new HashMap<>(tile == null ? Map.of() : tile.facts);
        facts.put(Condition.NAME, List.of(name));
        facts.put(Condition.TYPE, List.of(type));
        facts.put(Condition.TAG, PropertyText.of(properties.get(LdtkProject.TAGS)));
        String label =
                !type.isEmpty() ? "\"" + type + "\" objects" : layer == null ? "objects" : "objects on " + layer.label;
        return new Subject(label, facts, List.of(properties), layer);
    }

    static boolean holdsValues(Tileset tileset) {
        return tileset.style().type().equals(LdtkProject.INT_GRID);
    }

    boolean has(Condition condition, String text) {
        for (String fact : facts.getOrDefault(condition, List.of())) {
            if (PropertyText.same(fact, text)) {
                return true;
            }
        }
        return false;
    }

    boolean isWithin(String layer) {
        return has(Condition.LAYER, layer) || (holder != null && holder.isWithin(layer));
    }

    /** Returns whether a property has one of the {@code wanted} values or, if that is null, is switched on. */
    boolean hasProperty(String name, @Nullable List<String> wanted) {
        for (PropertySet set : properties) {
            for (String value : PropertyText.of(PropertyText.find(set, name))) {
                if (wanted == null
                        ? PropertyText.isOn(value)
                        : wanted.stream().anyMatch(text -> PropertyText.same(text, value))) {
                    return true;
                }
            }
        }
        return false;
    }
}
