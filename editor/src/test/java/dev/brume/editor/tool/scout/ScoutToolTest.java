package dev.brume.editor.tool.scout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.document.Document;
import dev.brume.editor.map.Anchor;
import dev.brume.editor.map.Resize;
import dev.brume.editor.preview.Crowd;
import dev.brume.editor.preview.Exploration;
import dev.brume.editor.preview.FogSize;
import dev.brume.editor.preview.Gates;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.Scouts;
import dev.brume.editor.preview.Spot;
import dev.brume.editor.preview.Traits;
import dev.brume.editor.preview.Uploaded;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.mask.FogMask;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class ScoutToolTest {
    private final Desk desk = new Desk();
    private final Tool tool = desk.driver.tool();
    private final Document document = desk.workspace.document();
    private final Preview preview = desk.workspace.preview();
    private final Scouts scouts = preview.scouts();

    /** It starts on cell 24, 20. */
    private final Scout scout = scouts.first();

    @Test
    void eachSpawnGetsAScoutOfItsTeamAndRadius() {
        PropertySet red = PropertySet.EMPTY.with("team", new Property.Whole(1));
        PropertySet far = PropertySet.EMPTY.with("team", new Property.Whole(40)).with("radius", new Property.Whole(5));
        document.apply(
                "Spawns",
                map -> map.withMarkers(List.of(
                        Marker.point("a", "", 3.5, 4.5, red),
                        Marker.point("b", "", 9, 9, PropertySet.EMPTY),
                        Marker.point("c", "", 900, 30.5, far))));
        scouts.returnToSpawns();

        assertThat(scouts.all()).extracting(Scout::spot).containsExactly(new Spot(3, 4), new Spot(47, 30));
        assertThat(scouts.all()).extracting(Scout::traits).containsExactly(Traits.plain(1, 32), Traits.plain(40, 5));
        assertThat(preview.team().index()).isEqualTo(1);
        preview.viewAs(40);
        assertThat(preview.team().isVisible(44, 30)).isTrue();
        assertThat(preview.team().isVisible(3, 4)).isFalse();
    }

    @Test
    void scoutsAreAddedDraggedTurnedAndRemovedWithNoUndoStep() {
        desk.shift = true;
        desk.drag(tool, 5.5, 5.5);
        desk.shift = false;
        desk.drag(tool, 24.5, 20.5, 30.5, 25.5);
        desk.hold(tool, 30.5, 25.5, 40.5, 5.5);
        desk.driver.cancel();
        assertThat(scouts.all()).extracting(Scout::spot).containsExactly(new Spot(30, 25), new Spot(5, 5));

        scout.setTraits(scout.traits().withSpread(60));
        Vector3dc handle = ScoutSketch.handleOf(desk.workspace, scout);
        desk.drag(tool, handle.x(), handle.z(), 30.5, 35.5);
        assertThat(scout.traits().facing()).isEqualTo(90);
        assertThat(scout.viewer().sees(30, 33)).isTrue();
        assertThat(hover(38.5, 21.5)).containsExactly("Outside the cone");

        desk.control = true;
        desk.drag(tool, 30.5, 25.5);
        desk.drag(tool, 5.5, 5.5);
        assertThat(scouts.all()).extracting(Scout::name).containsExactly("Scout 2");
        assertThat(document.history().canUndo()).isFalse();
    }

    @Test
    void solidCellsStopAWalkerButNotAFlier() {
        paint(FogLayers.SOLID, 27, 0, 27, 39);
        walk(5, 1, 0);
        assertThat(scout.spot()).isEqualTo(new Spot(26, 20));
        walk(2, 1, -1);
        assertThat(scout.spot()).as("it slides along the wall").isEqualTo(new Spot(26, 18));
        scout.setTraits(scout.traits().withFlying(true));
        walk(40, 1, 0);
        assertThat(scout.spot()).isEqualTo(new Spot(47, 18));
    }

    @Test
    void nobodySqueezesBetweenTwoSolidCorners() {
        paint(FogLayers.SOLID, 25, 20, 25, 20);
        paint(FogLayers.SOLID, 24, 21, 24, 21);
        walk(1, 1, 1);
        assertThat(scout.spot()).isEqualTo(new Spot(24, 20));
    }

    @Test
    void aPatrolTurnsBackAtItsEndsAndAtWallsAndGoesRoundALoop() {
        RouteTool route = new RouteTool(desk.workspace);
        scout.setTraits(scout.traits().withSpread(90));
        desk.drag(route, 27.5, 20.5);
        assertThat(play(7)).extracting(Spot::x).containsExactly(25, 26, 27, 26, 25, 24, 25);
        paint(FogLayers.SOLID, 27, 20, 27, 20);
        assertThat(play(3)).extracting(Spot::x).containsExactly(26, 25, 24);
        assertThat(scout.traits().facing()).isEqualTo(180);

        document.undo();
        desk.drag(route, 27.5, 23.5);
        desk.drag(route, 24.7, 20.7);
        List<Spot> lap = play(9);
        assertThat(lap).doesNotHaveDuplicates().contains(new Spot(27, 23)).endsWith(new Spot(24, 20));
        assertThat(play(9)).isEqualTo(lap);

        desk.driver.perform(Verb.DELETE);
        assertThat(scouts.hasPatrols()).isFalse();
    }

    @Test
    void aCrowdWalksOpenGroundInOneUpdateATickAndLeavesNoSightBehind() {
        paint(FogLayers.SOLID, 10, 0, 12, 39);
        scout.setTraits(scout.traits().withRadius(0));
        scouts.setCrowd(new Crowd(Crowd.LARGEST, 3, 0, 24, 20));
        int tick = preview.level().fog().tick();
        play(20);
        assertThat(preview.level().fog().tick()).isEqualTo(tick + 20);
        assertThat(preview.level().fog().recastCount()).isGreaterThan(950);
        assertThat(scouts.inCrowd())
                .noneMatch(each -> each.spot().x() >= 10 && each.spot().x() <= 12);
        scouts.setCrowd(Crowd.NONE);
        assertThat(preview.team().visible().count()).isOne();
    }

    @Test
    void aClickedDoorOpensAndStaysOpenAcrossEdits() {
        Prop gate = Gates.at(desk.map(), 24.5, 14.5);
        document.apply("Gate", map -> map.withProps(map.props().edit().add(gate).build()));
        assertThat(hover(24.5, 8.5)).containsExactly("Blocked by north-gate");
        assertThat(hover(24.5, 14.5)).containsExactly("Open north-gate");

        desk.drag(tool, 24.5, 14.5);
        assertThat(scout.spot()).isEqualTo(new Spot(24, 20));
        assertThat(hover(24.5, 8.5)).isEmpty();

        document.undo();
        document.redo();
        assertThat(preview.team().isVisible(24, 8)).isTrue();
        document.apply("Resize", map -> new Resize(map, 60, 50, Anchor.TOP_LEFT).apply());
        assertThat(preview.team().isVisible(24, 8)).isTrue();
        assertThat(preview.doors().opened()).containsExactly(gate);

        desk.drag(tool, 24.5, 14.5);
        assertThat(preview.team().isVisible(24, 8)).isFalse();
    }

    @Test
    void hoveringADarkCellMarksItsBlocker() {
        paint(FogLayers.OPAQUE, 28, 18, 29, 22);
        assertThat(hover(34.5, 20.5)).containsExactly("Blocked by a painted wall");
        assertThat(desk.driver.sketch().paths())
                .filteredOn(path -> path.ink() == Sketch.Ink.BLOCKS_SIGHT)
                .singleElement()
                .matches(path -> path.points().get(0).equals(28, 0, 20));
        preview.viewAs(3);
        assertThat(hover(34.5, 20.5)).containsExactly("Team 3 has no scout");
    }

    @Test
    void revealedAndShroudedShowAtOnceAndSoDoesTheirUndoing() {
        scout.setTraits(scout.traits().withRadius(2));
        preview.exploration().reset();
        paint(FogLayers.REVEALED, 0, 0, 5, 5);
        assertThat(preview.team().isExplored(3, 3)).isTrue();
        paint(FogLayers.SHROUDED, 2, 2, 24, 20);
        assertThat(preview.team().isExplored(3, 3) || preview.team().isVisible(23, 20))
                .isFalse();
        document.undo();
        assertThat(preview.team().isExplored(3, 3) && preview.team().isVisible(23, 20))
                .isTrue();
        document.undo();
        assertThat(preview.team().isExplored(3, 3)).isFalse();
    }

    @Test
    void keptExplorationIsOneUndoStepAndOutlastsAReset() {
        scout.setTraits(scout.traits().withRadius(2));
        preview.exploration().reset();
        desk.drag(tool, 24.5, 20.5, 40.5, 20.5);
        BitGrid explored = preview.team().explored().copy();
        document.apply("Keep", map -> Exploration.keep(explored, map));
        document.apply("Keep", map -> Exploration.keep(explored, map));
        preview.exploration().reset();

        assertThat(document.history().position()).isOne();
        assertThat(preview.team().explored()).isEqualTo(explored);
        assertThat(preview.level().fog().layer(FogLayers.REVEALED)).isEqualTo(explored);
    }

    @Test
    void blocksAreCountedOverEveryStoredLayer() {
        paint(FogLayers.OPAQUE, 0, 0, 8, 7);
        paint(FogLayers.COVER, 20, 20, 20, 20);
        FogSize size = FogSize.of(preview.level().bakedFog());
        assertThat(List.of(size.uniformBlocks(), size.mixedBlocks())).containsExactly(58L, 2L);
    }

    @Test
    void anUploadIsPlacedOnTheMapThoughTheTextureWraps() {
        FogMask mask = preview.team().mask(8, 8);
        mask.setCellsPerPixel(2);
        mask.scrollTo(12, 20);
        assertThat(Uploaded.of(mask, 1, 3, 2, 1)).isEqualTo(new Uploaded(18, 22, 4, 2, 2));
    }

    private void walk(int steps, int right, int down) {
        for (int step = 0; step < steps; step++) {
            Walk.step(desk.workspace, right, down);
        }
    }

    private List<Spot> play(int ticks) {
        List<Spot> visited = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            scouts.tick();
            visited.add(scout.spot());
        }
        return visited;
    }

    private List<String> hover(double x, double z) {
        desk.driver.move(desk.pointerAt(x, z));
        return desk.driver.sketch().pins().stream()
                .map(Sketch.Pin::label)
                .filter(label -> !label.isEmpty())
                .toList();
    }

    private void paint(String layer, int left, int top, int right, int bottom) {
        PaintedLayer.Builder cells = desk.map().paintedLayer(layer).edit();
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                cells.paint(x, y, Paint.SET);
            }
        }
        document.apply("Paint", map -> map.withPaintedLayer(layer, cells.build()));
    }
}
