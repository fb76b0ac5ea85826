package dev.brume.editor.tool.prop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.object.Stage;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaceToolTest {
    private final Stage stage = new Stage();
    private final Desk desk = stage.desk;
    private final PlaceTool tool = new PlaceTool(stage.workspace, stage.snapping);

    @Test
    void aClickPlacesWhatTheGhostShowedOnTheGridAndASecondAddsNothing() {
        desk.driver.select(tool);
        Stream.of(Verb.ROTATE_RIGHT, Verb.ROTATE_RIGHT, Verb.ROTATE_RIGHT, Verb.ROTATE_LEFT, Verb.LARGER)
                .forEach(desk.driver::perform);
        desk.driver.move(desk.pointerAt(10.4, 12.1));
        Placement ghost = desk.driver.sketch().ghosts().get(0).placement();

        desk.drag(tool, 10.4, 12.1);
        desk.drag(tool, 10.6, 11.9);

        assertThat(stage.placements()).containsExactly(ghost).containsExactly(Placement.onGround(10.5, 12, -30, 1.1));
        assertThat(stage.steps()).isEqualTo(1);
    }

    @Test
    void theGhostMarksTheCellsThatThePropThenBlocks() {
        Stage.set(tool, "Turn", 30);
        desk.driver.select(tool);
        desk.driver.move(desk.pointerAt(16, 16));
        Sketch ghost = desk.driver.sketch();

        desk.drag(tool, 16, 16);

        Map.of(Sketch.Ink.BLOCKS_SIGHT, FogLayers.OPAQUE, Sketch.Ink.BLOCKS_WALKING, FogLayers.SOLID)
                .forEach((ink, layer) -> assertThat(ghost.paths().stream()
                                .filter(path -> path.ink() == ink)
                                .map(path -> path.points().get(0)))
                        .hasSizeGreaterThan(4)
                        .hasSize((int) stage.fog(layer).count())
                        .allMatch(corner -> stage.fog(layer).get((int) corner.x(), (int) corner.z())));
    }

    @Test
    void aDragLaysWallsEndToEndAtASnappedAngleAsOneStep() {
        desk.drag(tool, 8.1, 10, 14, 11, 20.6, 10.9);

        assertThat(stage.placements())
                .containsExactly(
                        Placement.onGround(10, 10, 0, 1),
                        Placement.onGround(14, 10, 0, 1),
                        Placement.onGround(18, 10, 0, 1));
        assertThat(stage.steps()).isEqualTo(1);
    }

    @Test
    void escapeTakesBackARow() {
        MapSnapshot before = desk.map();

        desk.hold(tool, 8, 10, 30, 10);
        desk.driver.cancel();

        assertThat(desk.map()).isSameAs(before);
    }

    @Test
    void noSightPassesARowAtAnyAngleOrScale() {
        Random random = new Random(3);
        for (int round = 0; round < 60; round++) {
            stage.workspace.document().goTo(0);
            stage.choose(round % 3 == 0 ? "doorway" : "wall");
            Stage.set(tool, "Scale", random.nextDouble(0.5, 1.5));
            desk.control = random.nextBoolean();
            double top = random.nextDouble(16, 32);

            desk.drag(tool, top, -1, top + random.nextDouble(-9, 9), 60);

            assertThat(stage.props()).isNotEmpty();
            assertThat(leaksFromWestToEast(stage.fog(FogLayers.OPAQUE), 5, 42))
                    .as("round %d", round)
                    .isFalse();
        }
    }

    @Test
    void aPaperThinWallAlongZOffItsOriginMeetsAtEyeHeightAndNotAtItsPlinth(@TempDir Path folder) throws IOException {
        String panelOnPlinth = """
                v 1 0 1
                v 1 0 4
                v 1 3 4
                v 1 3 1
                v 1 0 0.5
                v 1 0 4.5
                v 1 0.2 2.5
                f 1 2 3 4
                f 5 6 7
                """;
        Path file = Files.writeString(folder.resolve("screen.obj"), panelOnPlinth);
        stage.workspace
                .document()
                .apply(
                        "Add",
                        map -> map.withModels(List.of(new MapModel("screen", "screen", file, ModelSettings.DEFAULTS))));

        desk.drag(tool, 10, 10, 16, 10);
        assertThat(stage.placements())
                .containsExactly(Placement.onGround(9, 11, 90, 1), Placement.onGround(12, 11, 90, 1));

        for (int east = -12; east <= 12; east += 6) {
            stage.workspace.document().goTo(1);
            desk.drag(tool, 24, 0, 24 + east, 48);
            assertThat(leaksFromWestToEast(stage.fog(FogLayers.OPAQUE), 5, 42))
                    .as("%d east", east)
                    .isFalse();
        }
    }

    @Test
    void aRowGoesOnFromTheEndOfASlantedOne() {
        desk.drag(tool, 10, 10, 15.7, 15.7);
        desk.drag(tool, 15.7, 15.7, 20, 15.7);

        assertThat(stage.placements().get(2).z()).isCloseTo(10 + 8 * Math.sqrt(0.5), within(0.01));
    }

    @Test
    void symmetryMakesMirrorImagesAndDoublesNothingOnTheAxis() {
        stage.workspace.setSymmetry(Symmetry.BOTH);
        stage.choose("corner");
        desk.drag(tool, 10, 10);
        BitGrid opaque = stage.fog(FogLayers.OPAQUE);
        for (int i = 0; i < 48 * 48; i++) {
            assertThat(opaque.get(i % 48, i / 48))
                    .isEqualTo(opaque.get(47 - i % 48, i / 48))
                    .isEqualTo(opaque.get(i % 48, 47 - i / 48));
        }
        assertThat(stage.props()).hasSize(4);

        desk.control = true;
        desk.drag(tool, 24.05, 5);
        assertThat(stage.props()).hasSize(6);
        desk.drag(tool, 24.05, 23.9);
        assertThat(stage.props()).hasSize(7);
    }

    @Test
    void newPropsGoOnTheChosenObjectLayerWhileTheMapHasIt() {
        Layer walls = new Layer(
                "walls", "", "", Layer.Kind.OBJECTS, false, Layer.Style.PLAIN, null, List.of(), PropertySet.EMPTY);
        stage.workspace.choices().chooseObjectLayer("walls");
        desk.drag(tool, 10, 10);
        stage.workspace.document().apply("Add layer", map -> map.withLayers(List.of(walls)));
        desk.drag(tool, 20, 10);

        assertThat(stage.props()).extracting(prop -> prop.details().layer()).containsExactly("", "walls");
    }

    /** Floods open cells through sides and corners, as sight does, between two rows. */
    private static boolean leaksFromWestToEast(BitGrid walls, int top, int bottom) {
        boolean[] reached = new boolean[48 * 48];
        Deque<Integer> front = new ArrayDeque<>(List.of(top * 48));
        while (!front.isEmpty()) {
            int cell = front.pop();
            for (int i = 0; i < 9; i++) {
                int x = cell % 48 + i % 3 - 1;
                int y = cell / 48 + i / 3 - 1;
                if (x >= 0 && x < 48 && y >= top && y <= bottom && !walls.get(x, y) && !reached[y * 48 + x]) {
                    reached[y * 48 + x] = true;
                    front.push(y * 48 + x);
                }
            }
        }
        return reached[top * 48 + 47];
    }
}
