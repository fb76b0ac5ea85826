package dev.brume.pipeline.rules;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.LevelSettings;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A foreign map once the rules on what blocks sight have been applied. The result is an ordinary map.
 *
 * @param used what set or cleared each fog layer, a line for each
 * @param blocksSight whether anything on the map is opaque, or is a prop and so may be
 */
public record Ruling(MapSnapshot map, List<String> used, boolean blocksSight) {
    private static final int MOST_NAMED = 8;

    /** Copies the list. */
    public Ruling {
        used = List.copyOf(used);
    }

    /** Applies the conventions, then a file's rules, then {@code more} rules and last the flags, each beating the one before. */
    public static Ruling of(MapSnapshot imported, RulesFile file, List<Rule> more, List<Flag> flags) {
        MapSnapshot map = withSettings(imported, file.adjust(imported.settings()));
        RuleBook book =
                new RuleBook(Stream.concat(file.rules().stream(), more.stream()).toList(), flags);
        Map<String, JudgedLayer> layers = JudgedLayer.all(map.layers(), book);
        Marks marks = new Marks(map);
        TileRules tiles = new TileRules(map, book);
        MapSnapshot ruled = map.withTilesets(tiles.apply(layers.values(), marks))
                .withProps(new ObjectRules(map, book, layers, marks).apply());
        List<String> used = new ArrayList<>();
        marks.reasons()
                .forEach((heading, reasons) -> used.add(heading + ": "
                        + reasons.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                        + (reasons.size() > MOST_NAMED ? " and " + (reasons.size() - MOST_NAMED) + " more" : "")));
        if (map.props().count() > 0) {
            used.add("props: their footprints");
        }
        boolean blocksSight =
                marks.reasons().containsKey(FogLayers.OPAQUE) || map.props().count() > 0;
        return new Ruling(marks.paint(ruled, tiles), used, blocksSight);
    }

    private static MapSnapshot withSettings(MapSnapshot map, LevelSettings settings) {
        return new MapSnapshot(
                map.id(),
                map.layout(),
                settings,
                map.tilesets(),
                map.layers(),
                map.terrain(),
                map.painted(),
                map.models(),
                map.props(),
                map.markers(),
                map.properties(),
                map.style(),
                map.unknownKeys());
    }
}
