package dev.brume.pipeline.rules;

import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A layer, or one of an IntGrid layer's values, that a designer could give a meaning.
 *
 * @param value its name, or else its number; empty for the whole layer
 * @param number the value's number; 0 for the whole layer
 */
public record Choice(String layer, String value, int number) {
    private static final int MOST_LISTED = 30;

    /** Returns the choices in a map, top layer first. */
    public static List<Choice> in(MapSnapshot map) {
        Set<Choice> choices = new LinkedHashSet<>();
        addAll(map, map.layers(), choices);
        return List.copyOf(choices);
    }

    /** Returns all that a flag could name: the names of layers and values, and then the values' numbers. */
    public static List<String> names(List<Choice> choices) {
        Stream<String> numbers =
                choices.stream().filter(choice -> choice.number > 0).map(choice -> String.valueOf(choice.number));
        return Stream.concat(choices.stream().map(Choice::name), numbers)
                .distinct()
                .toList();
    }

    /** Returns the first so many of some names, for a message. */
    public static String quoted(Collection<String> all) {
        List<String> names = all.stream().map(name -> '"' + name + '"').toList();
        return String.join(", ", names.subList(0, Math.min(names.size(), MOST_LISTED)))
                + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
    }

    /** Returns the value, or the layer if there is none. */
    public String name() {
        return value.isEmpty() ? layer : value;
    }

    /** Returns the rule that makes it set some fog layers. */
    public Rule setting(List<String> fogLayers) {
        Rule whole = Rule.setting(Condition.LAYER, layer, fogLayers);
        return value.isEmpty()
                ? whole
                : new Rule(Map.of(Condition.LAYER, List.of(layer), Condition.VALUE, List.of(value)), whole.effects());
    }

    private static void addAll(MapSnapshot map, List<Layer> layers, Set<Choice> choices) {
        for (int index = layers.size() - 1; index >= 0; index--) {
            Layer layer = layers.get(index);
            if (layer.kind() != Layer.Kind.IMAGE && !layer.name().isBlank()) {
                choices.add(new Choice(layer.name(), "", 0));
            }
            for (Tileset tileset : map.tilesets()) {
                if (Subject.holdsValues(tileset) && tileset.id().equals(layer.id())) {
                    tileset.tiles()
                            .forEach((at, tile) -> choices.add(new Choice(
                                    layer.name(),
                                    tile.type().isEmpty() ? String.valueOf(at + 1) : tile.type(),
                                    at + 1)));
                }
            }
            // The sheets that an LDtk layer was dealt into are not layers that its designer knows.
            if (map.properties().get("ldtk.level") == null) {
                addAll(map, layer.children(), choices);
            }
        }
    }
}
