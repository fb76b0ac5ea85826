package dev.brume.editor.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Desk;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PropIndexTest {
    private static final List<String> MODELS = List.of("oak", "rock", "wall");

    private final Random random = new Random(5);

    @Test
    void followingEditsListsWhatAScanOfTheMapFinds() {
        Predicate<Prop> western = prop -> prop.placement().x() < 30;
        PropSet props = Desk.emptyMap().props();
        PropIndex index = new PropIndex(props, western);
        for (int step = 0; step < 40; step++) {
            props = edited(props);
            index.follow(props);
            for (String model : MODELS) {
                List<Prop> listed = IntStream.range(0, index.count(model))
                        .mapToObj(number -> index.get(model, number))
                        .toList();
                assertThat(listed)
                        .hasSameElementsAs(allOf(props).stream()
                                .filter(western.and(prop -> prop.model().equals(model)))
                                .toList())
                        .isEqualTo(new PropIndex(props, western).all(model))
                        .allMatch(prop -> listed.get(index.numberOf(prop)).equals(prop));
            }
        }
    }

    @Test
    void aSearchFindsMarkersModelsAndNamedProps() {
        MapModel model = Desk.emptyMap().models().get(0);
        Prop plain = new Prop(1, model.id(), Placement.onGround(1, 1, 0, 1), Prop.Details.NONE);
        Prop gate = new Prop(
                2,
                model.id(),
                plain.placement(),
                new Prop.Details("gate", "", ModelSettings.DEFAULTS, PropertySet.EMPTY));
        Marker guard = Marker.point("m", "gate guard", 2, 2, PropertySet.EMPTY);
        MapSnapshot map = Desk.emptyMap()
                .withProps(Desk.emptyMap().props().edit().add(plain).add(gate).build())
                .withMarkers(List.of(Marker.point("n", "spawn", 3, 3, PropertySet.EMPTY), guard));
        PropIndex all = new PropIndex(map.props(), prop -> true);
        PropIndex named = new PropIndex(map.props(), gate::equals);

        Outline found = Outline.of(map, text -> text.contains("gate"), all, named, key -> true);
        Outline closed = Outline.of(map, text -> true, all, all, Outline.MARKERS::equals);

        assertThat(IntStream.range(0, found.size()).mapToObj(found::row))
                .containsExactly(
                        new Outline.Heading(Outline.MARKERS, "Markers", 1, true),
                        new Outline.MarkerRow(guard),
                        new Outline.Heading(model.id(), model.name(), 1, true),
                        new Outline.PropRow(gate, model.name()));
        assertThat(List.of(found.rowOf(gate), found.rowOf(plain), closed.rowOf(gate), closed.rowOf(guard)))
                .containsExactly(3, -1, -1, 2);
    }

    private PropSet edited(PropSet props) {
        PropSet.Builder edit = props.edit();
        for (Prop prop : allOf(props)) {
            if (random.nextInt(8) == 0) {
                edit.remove(prop);
                if (random.nextBoolean()) {
                    edit.add(anywhere(prop.id()));
                }
            }
        }
        IntStream.range(0, 40).forEach(unused -> edit.add(anywhere(random.nextLong())));
        return edit.build();
    }

    private Prop anywhere(long id) {
        Placement at = Placement.onGround(random.nextDouble(48), random.nextDouble(40), 0, 1);
        return new Prop(id, MODELS.get(random.nextInt(MODELS.size())), at, Prop.Details.NONE);
    }

    private static List<Prop> allOf(PropSet props) {
        List<Prop> all = new ArrayList<>();
        props.forEach(all::add);
        return all;
    }
}
