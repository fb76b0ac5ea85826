package dev.brume.editor.inspect;

import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** The outliner's rows: the markers, then each model's props. Making it costs nothing for each prop. */
public final class Outline {
    /** The key of the group of markers; every other key is a model's id, which is never empty. */
    public static final String MARKERS = "";

    /** No rows. */
    public static final Outline EMPTY = new Outline();

    private final NavigableMap<Integer, Section> sections = new TreeMap<>();
    private List<Marker> markers = List.of();
    private int size;

    /** One line of the outliner. */
    public sealed interface Row {}

    /** The title of a group. */
    public record Heading(String key, String title, int count, boolean open) implements Row {}

    /** A marker. */
    public record MarkerRow(Marker marker) implements Row {}

    /** A prop, with the name of its model. */
    public record PropRow(Prop prop, String model) implements Row {}

    private record Section(Heading heading, IntFunction<Row> members, PropNumbers numbers) {}

    private interface PropNumbers {
        int of(Prop prop);
    }

    private Outline() {}

    /**
     * Lists what a search finds. A model whose name matches has all its props; any other has those of {@code named}.
     *
     * @param open tells by its key whether a group shows its members
     */
    public static Outline of(
            MapSnapshot map, Predicate<String> search, PropIndex all, PropIndex named, Predicate<String> open) {
        Outline outline = new Outline();
        outline.markers = map.markers().stream()
                .filter(marker -> search.test(marker.name() + " " + marker.type()))
                .toList();
        outline.add(
                new Heading(MARKERS, "Markers", outline.markers.size(), open.test(MARKERS)),
                number -> new MarkerRow(outline.markers.get(number)),
                prop -> -1);
        List<MapModel> models = new ArrayList<>(map.models());
        models.sort(Comparator.comparing(MapModel::name, String.CASE_INSENSITIVE_ORDER));
        for (MapModel model : models) {
            PropIndex index = search.test(model.name()) ? all : named;
            outline.add(
                    new Heading(model.id(), model.name(), index.count(model.id()), open.test(model.id())),
                    number -> new PropRow(index.get(model.id(), number), model.name()),
                    index::numberOf);
        }
        return outline;
    }

    public int size() {
        return size;
    }

    public Row row(int number) {
        Map.Entry<Integer, Section> section =
                Objects.requireNonNull(sections.floorEntry(Objects.checkIndex(number, size)));
        int member = number - section.getKey() - 1;
        return member < 0
                ? section.getValue().heading
                : section.getValue().members.apply(member);
    }

    /** Returns the row of a prop, or -1 if it has none. */
    public int rowOf(Prop prop) {
        return sections.entrySet().stream()
                .filter(section -> section.getValue().heading.key.equals(prop.model()))
                .mapToInt(section -> rowIn(section, section.getValue().numbers.of(prop)))
                .findFirst()
                .orElse(-1);
    }

    /** Returns the row of a marker, or -1 if it has none. */
    public int rowOf(Marker marker) {
        return markers.isEmpty() ? -1 : rowIn(Objects.requireNonNull(sections.firstEntry()), markers.indexOf(marker));
    }

    private static int rowIn(Map.Entry<Integer, Section> section, int member) {
        return member < 0 || !section.getValue().heading.open ? -1 : section.getKey() + 1 + member;
    }

    private void add(Heading heading, IntFunction<Row> members, PropNumbers numbers) {
        if (heading.count > 0) {
            sections.put(size, new Section(heading, members, numbers));
            size += 1 + (heading.open ? heading.count : 0);
        }
    }
}
