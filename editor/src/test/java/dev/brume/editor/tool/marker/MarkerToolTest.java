package dev.brume.editor.tool.marker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.arrange.SelectTool;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Markers;
import dev.brume.editor.tool.object.Stage;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.Ids;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class MarkerToolTest {
    private final Stage stage = new Stage();
    private final Desk desk = stage.desk;
    private final MarkerTool tool = new MarkerTool(stage.workspace, stage.snapping);
    private final SelectTool select = new SelectTool(stage.workspace, stage.snapping, 1);

    @Test
    void mirroredSpawnsGetTheNextTeamsAndTheirColours() {
        stage.workspace.setSymmetry(Symmetry.BOTH);
        Stage.set(tool, "Spawn", 1);
        Stage.set(tool, "Team", 1);

        desk.drag(tool, 24, 8.1);

        assertThat(desk.map().markers())
                .extracting(marker -> marker.properties().get("team"))
                .containsExactly(new Property.Whole(1), new Property.Whole(2));
        assertThat(desk.map().markers()).extracting(Marker::z).containsExactly(8.0, 40.0);
        assertThat(drawn().pins())
                .extracting(pin -> pin.label() + " " + pin.ink())
                .containsExactly("Spawn 1 · team 1 TEAM_1", "Spawn 2 · team 2 TEAM_2");
    }

    @Test
    void anAreaIsDrawnPickedMovedResizedAndDeletedWithItsTwin() {
        stage.workspace.setSymmetry(Symmetry.HALF_TURN);
        desk.drag(tool, 20, 18, 4, 6);
        assertThat(boxes()).containsExactly(List.of(4.0, 6.0, 16.0, 12.0), List.of(28.0, 30.0, 16.0, 12.0));

        desk.drag(select, 24, 24);
        assertThat(stage.workspace.selection().isEmpty()).isTrue();
        desk.drag(select, 7, 9);
        desk.drag(select, 7, 9, 8, 11);
        desk.drag(select, 21, 20, 15, 12);
        assertThat(boxes()).containsExactly(List.of(5.0, 8.0, 10.0, 4.0), List.of(33.0, 36.0, 10.0, 4.0));

        desk.driver.perform(Verb.DELETE);
        assertThat(desk.map().markers()).isEmpty();
    }

    @Test
    void aPolygonsCornersCanBeMoved() {
        Marker triangle = shaped(Marker.Shape.POLYGON, 10, 10);
        stage.workspace.document().apply("Set up", Items.of(triangle)::addedTo);

        desk.drag(select, 14, 10);
        desk.drag(select, 10, 19, 8, 22);

        assertThat(desk.map().markers().get(0).points())
                .containsExactly(new Marker.Point(0, 0), new Marker.Point(9, 0), new Marker.Point(-2, 12));
    }

    @Test
    void everyShapeInViewIsDrawnAndNoneOutOfIt() {
        List<Marker> markers = Stream.of(Marker.Shape.values())
                .flatMap(shape -> Stream.of(shaped(shape, 10, 10), shaped(shape, 300, 10)))
                .toList();
        stage.workspace.document().apply("Set up", new Items(List.of(), markers)::addedTo);

        assertThat(drawn().pins()).hasSize(Marker.Shape.values().length);
        assertThat(drawn().paths()).hasSize(Marker.Shape.values().length - 1);
    }

    private static Marker shaped(Marker.Shape shape, double x, double z) {
        return Markers.reshaped(
                Markers.withShape(Marker.point(Ids.next(), "", 0, 0, PropertySet.EMPTY), shape),
                new Vector2d(x, z),
                0,
                6,
                3,
                List.of(new Marker.Point(0, 0), new Marker.Point(9, 0), new Marker.Point(0, 9)));
    }

    private Sketch drawn() {
        Sketch sketch = new Sketch(stage.workspace.preview().level().ground(), 1);
        new MarkerSketch(stage.workspace).addTo(sketch);
        return sketch;
    }

    private List<List<Double>> boxes() {
        return desk.map().markers().stream()
                .map(marker -> List.of(marker.x(), marker.z(), marker.width(), marker.depth()))
                .toList();
    }
}
