package dev.brume.editor.layer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.layer.LayerTree.Place;
import dev.brume.editor.layer.LayerTree.Side;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.object.Markers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.mapfile.MapFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayerEditsTest {
    private final MapSnapshot map = Desk.emptyMap()
            .withLayers(List.of(
                    layer("a", Layer.Kind.TILES),
                    layer("g", Layer.Kind.GROUP, layer("b", Layer.Kind.TILES), layer("o", Layer.Kind.OBJECTS)),
                    layer("e", Layer.Kind.GROUP)));

    @Test
    void stepsPassThroughEveryPlaceAndComeBackTheSameWay() {
        List<String> upward = walk(map, true);
        assertThat(upward)
                .containsExactly(
                        "a g(b o) e",
                        "g(a b o) e",
                        "g(b a o) e",
                        "g(b o a) e",
                        "g(b o) a e",
                        "g(b o) e(a)",
                        "g(b o) e a");
        List<String> downward = walk(LayerTree.move(map, "a", new Place("e", Side.ABOVE)), false);
        Collections.reverse(downward);
        assertThat(downward).isEqualTo(upward);
    }

    @Test
    void aMoveThatCannotBeOrChangesNothingGivesTheSameMap() {
        assertThat(LayerTree.move(map, "g", new Place("b", Side.ABOVE))).isSameAs(map);
        assertThat(LayerTree.move(map, "g", new Place("g", Side.INSIDE))).isSameAs(map);
        assertThat(LayerTree.move(map, "b", new Place("a", Side.INSIDE))).isSameAs(map);
        assertThat(LayerTree.move(map, "a", new Place("g", Side.BELOW))).isSameAs(map);
        assertThat(LayerTree.change(map, "b", layer -> Layers.withVisible(layer, true)))
                .isSameAs(map);
    }

    @Test
    void aLayerIsChangedInsideItsGroup() {
        assertThat(names(LayerTree.change(map, "b", layer -> Layers.withName(layer, "z"))
                        .layers()))
                .isEqualTo("a g(z o) e");
    }

    @Test
    void aGroupIsDuplicatedAndDeletedWithAllThatItHolds(@TempDir Path folder) {
        IntGrid.Builder tiles = map.terrain().layer("b").edit();
        tiles.set(3, 4, 1);
        Marker free = Marker.point("free", "", 1, 1, PropertySet.EMPTY);
        MapSnapshot full = map.withTerrain(map.terrain().withLayer("b", tiles.build()))
                .withProps(map.props().edit().add(prop(1, "o")).add(prop(2, "")).build())
                .withMarkers(List.of(free, Markers.relabelled(free, "held", "", "o", PropertySet.EMPTY)));

        MapSnapshot doubled = LayerContents.duplicate(full, "g", "copy");
        MapFile.write(doubled, folder.resolve("doubled.map.json"));
        assertThat(names(doubled.layers())).isEqualTo("a g(b o) g copy(b o) e");
        assertThat(doubled.props().count()).isEqualTo(3);

        MapSnapshot onlyCopy = LayerContents.delete(doubled, "g");
        List<Layer> copied = onlyCopy.layers().get(1).children();
        assertThat(onlyCopy.terrain().tiles()).containsOnlyKeys(copied.get(0).id());
        assertThat(onlyCopy.terrain().layer(copied.get(0).id()).get(3, 4)).isOne();
        assertThat(onlyCopy.markers())
                .extracting(Marker::layer)
                .containsExactly("", copied.get(1).id());
        assertThat(onlyCopy.props().bucket(0, 0))
                .extracting(prop -> prop.details().layer())
                .containsExactlyInAnyOrder("", copied.get(1).id());
    }

    private static List<String> walk(MapSnapshot from, boolean up) {
        List<String> seen = new ArrayList<>(List.of(names(from.layers())));
        Place next = LayerTree.step(from, "a", up);
        if (next != null) {
            seen.addAll(walk(LayerTree.move(from, "a", next), up));
        }
        return seen;
    }

    private static String names(List<Layer> layers) {
        return layers.stream()
                .map(layer -> layer.name() + (layer.children().isEmpty() ? "" : "(" + names(layer.children()) + ")"))
                .collect(Collectors.joining(" "));
    }

    private Prop prop(long id, String layer) {
        return new Prop(
                id,
                map.models().get(0).id(),
                Placement.onGround(5, 5, 0, 1),
                new Prop.Details("", layer, ModelSettings.DEFAULTS, PropertySet.EMPTY));
    }

    private static Layer layer(String id, Layer.Kind kind, Layer... children) {
        return Layers.withChildren(Layers.withId(Layers.create(kind, id), id), List.of(children));
    }
}
