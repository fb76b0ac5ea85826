package dev.brume.editor.tool.arrange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.editor.document.Document;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Stage;
import dev.brume.editor.tool.prop.ScatterTool;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Selection;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelectToolTest {
    private final Stage stage = new Stage();
    private final Desk desk = stage.desk;
    private final Selection selection = stage.workspace.selection();
    private final SelectTool tool = new SelectTool(stage.workspace, stage.snapping, 1);

    @Test
    void clicksAndBoxesSelectAndShiftAddsAndCtrlRemoves() {
        Prop first = stage.add("pillar", 10, 10);
        Prop second = stage.add("pillar", 30, 10);
        Prop doorway = stage.add("doorway", 30, 30);
        assertThat(stage.workspace.preview().level().handles(doorway.id())).hasSize(2);

        desk.drag(tool, 10, 10);
        desk.shift = true;
        desk.drag(tool, 30, 10);
        assertThat(selection.props()).containsExactly(first, second);
        desk.drag(tool, 40, 40, 25, 25);
        assertThat(selection.props()).containsExactly(first, second, doorway);

        desk.shift = false;
        desk.control = true;
        desk.drag(tool, 30, 10);
        desk.drag(tool, 5, 5, 12, 12);
        assertThat(selection.props()).containsExactly(doorway);

        desk.control = false;
        desk.drag(tool, 3, 40);
        assertThat(selection.isEmpty()).isTrue();
        assertThat(stage.steps()).isEqualTo(3);
    }

    @Test
    void propsInALockedOrHiddenGroupCannotBePickedOrErased() {
        Layer objects = new Layer(
                "things", "", "", Layer.Kind.OBJECTS, false, Layer.Style.PLAIN, null, List.of(), PropertySet.EMPTY);
        Prop.Details details = new Prop.Details("", "things", ModelSettings.DEFAULTS, PropertySet.EMPTY);
        Prop prop = stage.add(new Prop(1, "pillar", Placement.onGround(10, 10, 0, 1), details));
        for (boolean locked : new boolean[] {true, false}) {
            Layer.Style style = new Layer.Style(locked, 1, -1, 0, 0, 1, 1);
            Layer group = new Layer(
                    "group", "", "", Layer.Kind.GROUP, locked, style, null, List.of(objects), PropertySet.EMPTY);
            stage.workspace.document().apply("Close", map -> map.withLayers(List.of(group)));

            desk.drag(tool, 10, 10);
            desk.shift = true;
            desk.drag(tool, 5, 5, 15, 15);
            assertThat(selection.isEmpty()).isTrue();
            desk.driver.perform(Verb.SELECT_ALL);
            assertThat(selection.isEmpty()).isTrue();
            desk.drag(new ScatterTool(stage.workspace, new Random(1)).eraser(), 10, 10);
            assertThat(stage.props()).containsExactly(prop);
        }
    }

    @Test
    void aPropDraggedUphillByItsTopKeepsItsOffsetAndEscapePutsItBack() {
        stage.workspace.document().apply("Hill", map -> Stage.raised(map, 24, 0, 48, 48, 3));
        Prop prop = stage.add(
                new Prop(1, "pillar", new Placement(10, 0.25, 20, true, 0, 0, 0, 1, 1, 1), Prop.Details.NONE));
        stage.tilt();

        stage.drag(tool, new Vector3d(10, 4.25, 20), new Vector3d(30, 7.25, 22));
        assertThat(stage.placements()).containsExactly(prop.placement().movedTo(30, 22));
        assertThat(Objects.requireNonNull(tool.focus()).min().y()).isCloseTo(3.25, within(0.01));

        MapSnapshot moved = desk.map();
        selection.clear();
        desk.driver.press(stage.over(new Vector3d(30, 6, 22)));
        desk.driver.move(stage.over(new Vector3d(10, 0, 10)));
        assertThat(desk.map()).isNotSameAs(moved);
        desk.driver.cancel();
        assertThat(desk.map()).isSameAs(moved);
        assertThat(selection.props()).isEqualTo(stage.props());
    }

    @Test
    void twinsThatAreBothSelectedMirrorTheOneThatIsDragged() {
        stage.workspace.setSymmetry(Symmetry.LEFT_RIGHT);
        selection.set(List.of(stage.add("pillar", 10, 10), stage.add("pillar", 38, 10)), List.of());

        desk.drag(tool, 38, 10, 41, 15);
        assertThat(stage.placements())
                .containsExactly(Placement.onGround(7, 15, 0, 1), Placement.onGround(41, 15, 0, 1));

        desk.drag(tool, 7, 15);
        desk.driver.perform(Verb.ROTATE_LEFT);
        desk.driver.perform(Verb.LARGER);
        assertThat(stage.placements())
                .containsExactly(Placement.onGround(7, 15, 15, 1.1), Placement.onGround(41, 15, -15, 1.1));

        desk.driver.perform(Verb.DELETE);
        assertThat(stage.props()).isEmpty();
    }

    @Test
    void aFlipMirrorsTheGroupAndADuplicateIsSelectedBesideIt() {
        selection.set(List.of(stage.add("corner", 10, 10), stage.add("wall", 20, 12)), List.of());
        desk.driver.select(tool);

        desk.driver.perform(Verb.FLIP_HORIZONTALLY);
        desk.driver.perform(Verb.DUPLICATE);

        assertThat(stage.props())
                .extracting(prop -> prop.model() + " " + prop.placement().x() + " "
                        + prop.placement().scaleX())
                .containsExactly("wall 10.0 -1.0", "wall 11.0 -1.0", "corner 20.0 -1.0", "corner 21.0 -1.0");
        assertThat(selection.props()).extracting(prop -> prop.placement().x()).containsExactly(21.0, 11.0);
    }

    @Test
    void duplicatingTwinsGivesOneNewPair() {
        stage.workspace.setSymmetry(Symmetry.LEFT_RIGHT);
        selection.set(List.of(stage.add("pillar", 10, 10), stage.add("pillar", 38, 10)), List.of());
        desk.driver.select(tool);

        desk.driver.perform(Verb.DUPLICATE);

        assertThat(stage.placements()).extracting(Placement::x).containsExactly(10.0, 11.0, 37.0, 38.0);
    }

    @Test
    void pastingIntoAnotherMapBringsTheModelOnce(@TempDir Path folder) {
        selection.set(List.of(stage.add("doorway", 10, 10)), List.of());
        desk.driver.select(tool);
        desk.driver.perform(Verb.CUT);
        assertThat(stage.props()).isEmpty();
        MapModel doorway = desk.map().models().get(2);

        stage.workspace.open(OpenMap.of(Stage.map(32).withModels(List.of()), "other", null));
        for (double x : new double[] {5.1, 20.1}) {
            desk.driver.move(desk.pointerAt(x, 8));
            desk.driver.perform(Verb.PASTE);
        }

        assertThat(stage.placements()).containsExactly(Placement.onGround(5, 8, 0, 1), Placement.onGround(20, 8, 0, 1));
        assertThat(desk.map().models())
                .singleElement()
                .usingRecursiveComparison()
                .ignoringFields("id")
                .isEqualTo(doorway);
        assertThat(desk.savedText(folder)).contains("wall_doorway.glb");
    }

    @Test
    void thousandsOfSelectedPropsAreFewMarksAndMoveOnTheRelease() {
        List<Prop> props = IntStream.range(0, 2_500)
                .mapToObj(i -> new Prop(
                        i,
                        "pillar",
                        Placement.onGround(5 + i % 50 / 10.0, 5 + Math.floorDiv(i, 50) / 10.0, 0, 0.1),
                        Prop.Details.NONE))
                .toList();
        stage.workspace.document().apply("Set up", new Items(props, List.of())::addedTo);
        selection.set(props, List.of());
        Sketch sketch = new Sketch(stage.workspace.preview().level().ground(), 1);
        new ObjectOverlay(stage.workspace).addTo(sketch);
        assertThat(sketch.paths())
                .singleElement()
                .satisfies(dots -> assertThat(dots.points()).hasSizeBetween(50, 200));
        MapSnapshot before = desk.map();

        desk.hold(tool, 5, 5, 25, 5);
        assertThat(desk.map()).isSameAs(before);
        desk.driver.release();

        assertThat(stage.placements()).hasSize(2_500).allMatch(at -> at.x() >= 25);
    }

    @Test
    void anyEditsCanBeSavedAndUndoneToTheSameBytes(@TempDir Path folder) {
        Desk outdoors = new Desk();
        Document document = outdoors.workspace.document();
        Random random = new Random(2);
        RandomObjectEdits edits = new RandomObjectEdits(outdoors, random);
        String before = outdoors.savedText(folder);
        for (int i = 0; i < 300; i++) {
            outdoors.workspace.setSymmetry(List.of(Symmetry.values()).get(random.nextInt(Symmetry.values().length)));
            outdoors.workspace.setCamera(outdoors.workspace.camera().withTopDown(random.nextBoolean()));
            edits.edit();
        }
        String after = outdoors.savedText(folder);

        assertThat(document.history().steps().stream().map(step -> step.title().replaceFirst(" .*", "")))
                .contains("Place", "Scatter", "Erase", "Move", "Turn", "Scale", "Flip");
        document.goTo(0);
        assertThat(outdoors.savedText(folder)).isEqualTo(before).isNotEqualTo(after);
    }
}
