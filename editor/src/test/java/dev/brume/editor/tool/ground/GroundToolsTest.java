package dev.brume.editor.tool.ground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.editor.map.Anchor;
import dev.brume.editor.map.Resize;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.ground.GroundBrush.Mode;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.mapfile.MapFile;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroundToolsTest {
    private final Desk desk = new Desk();

    @Test
    void aClickRaisesASoftHillAndControlTakesItAway() {
        GroundBrush brush = brush(desk, Mode.RAISE);
        desk.drag(brush, 20, 20);
        assertThat(height(20, 20)).isEqualTo(250);
        assertThat(IntStream.rangeClosed(21, 24).map(x -> height(x, 20)).boxed())
                .isSortedAccordingTo((a, b) -> b - a)
                .doesNotHaveDuplicates()
                .endsWith(0);

        desk.control = true;
        desk.drag(brush, 20, 20);
        assertThat(heights(desk)).isEqualTo(Desk.emptyMap().terrain().heights());
    }

    @Test
    void noModeDependsOnHowOftenTheMouseReports() {
        for (Mode mode : Mode.values()) {
            Desk seldom = hilly();
            Desk often = hilly();
            IntGrid before = heights(seldom);
            seldom.drag(brush(seldom, mode), 10.3, 12.1, 31.7, 25.9);
            double[] path = new double[2 * 38];
            for (int i = 0; i < 38; i++) {
                // Every second report repeats the one before, as those of a resting mouse do.
                double share = Math.floorDiv(i, 2) / 18.0;
                path[2 * i] = 10.3 + 21.4 * share;
                path[2 * i + 1] = 12.1 + 13.8 * share;
            }
            GroundBrush brush = brush(often, mode);
            often.drag(brush, path);
            assertThat(heights(often)).as("%s", mode).isEqualTo(heights(seldom)).isNotEqualTo(before);
        }
    }

    @Test
    void aPlateauHasItsTierAndCliffsThatARampOpens() {
        GroundBrush brush = brush(desk, Mode.PLATEAU);
        amount(brush, "Radius").set(6);
        amount(brush, "Tier").set(2);
        desk.drag(brush, 30, 20);
        assertThat(heights(desk).range(26, 16, 34, 24)).isEqualTo(new IntGrid.Range(4000, 4000));
        assertThat(level().fog().layer("tier.1").get(30, 20)).isTrue();
        assertThat(level().fog().layer(FogLayers.SOLID).get(23, 20)).isTrue();

        desk.shift = true;
        desk.drag(new RampTool(desk.workspace), 18.2, 19.8, 26.1, 20.7);
        for (int x = 18; x <= 26; x++) {
            assertThat(heights(desk).range(x, 18, x, 22)).isEqualTo(new IntGrid.Range(500 * (x - 18), 500 * (x - 18)));
            assertThat(level().fog().layer(FogLayers.SOLID).get(x, 20)).isFalse();
        }
        assertThat(height(21, 24)).isZero();

        amount(brush, "Tier").set(0);
        brush.secondaryClick(desk.pointerAt(30, 20));
        assertThat(amount(brush, "Tier").whole()).isEqualTo(2);
    }

    @Test
    void aRampsSquaresHoldEveryCornerThatItWeighs() {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            Ramp ramp = new Ramp(
                    new Vector2d(random.nextDouble(40), random.nextDouble(40)),
                    new Vector2d(random.nextDouble(40), random.nextDouble(40)),
                    1 + random.nextInt(8),
                    random.nextDouble(3));
            Clay clay = new Clay(desk.map(), Symmetry.NONE.copies(desk.map().layout()));
            clay.press(ramp, Goal.level(1000));
            IntGrid pressed = clay.map().terrain().heights();
            assertThat(IntStream.range(0, 49 * 41)
                            .filter(i -> pressed.get(i % 49, i / 49) != Math.ceil(1000 * ramp.weight(i % 49, i / 49))))
                    .isEmpty();
        }
    }

    @Test
    void flatteningReachesTheHeightOfThePressExactly() {
        Desk hilly = hilly();
        int pressed = heights(hilly).get(20, 20);
        GroundBrush brush = brush(hilly, Mode.FLATTEN);
        hilly.drag(brush, 20, 20, 30, 20, 20, 20, 30, 20, 20, 20, 30, 20, 20, 20);
        assertThat(heights(hilly).range(22, 20, 28, 20)).isEqualTo(new IntGrid.Range(pressed, pressed));
    }

    @Test
    void smoothingAimsAtTheMeanOfTheNeighbours() {
        IntGrid heights = heights(hilly());
        Goal means = Goal.mean(2).over(heights, new Corners(0, 30, 48, 40));
        for (int y = 30; y <= 40; y++) {
            for (int x = 0; x <= 48; x++) {
                double sum = 0;
                for (int i = 0; i < 25; i++) {
                    sum += heights.get(Math.max(0, Math.min(48, x - 2 + i % 5)), Math.min(40, y - 2 + i / 5));
                }
                assertThat(means.at(x, y, x, y)).isEqualTo(sum / 25);
            }
        }
    }

    @Test
    void overlappingCopiesStayExactlySymmetric() {
        Random random = new Random(2);
        for (Symmetry symmetry : Symmetry.values()) {
            int side = 20 + random.nextInt(2);
            Desk square = new Desk(new Resize(Desk.emptyMap(), side, side, Anchor.CENTRE).apply());
            square.workspace.setSymmetry(symmetry);
            for (int stroke = 0; stroke < 14; stroke++) {
                RandomGroundEdits.shape(square, random);
            }
            IntGrid heights = heights(square);
            assertThat(heights).isNotEqualTo(IntGrid.zeros(side + 1, side + 1));
            for (Reflection copy : symmetry.copies(square.map().layout())) {
                for (int y = 0; y <= side; y++) {
                    for (int x = 0; x <= side; x++) {
                        assertThat(heights.get((int) copy.x(x, y, side), (int) copy.y(x, y, side)))
                                .isEqualTo(heights.get(x, y));
                    }
                }
            }
        }
    }

    @Test
    void groundOnTheMirrorLineIsNotRaisedTwice() {
        desk.workspace.setSymmetry(Symmetry.BOTH);
        desk.drag(brush(desk, Mode.RAISE), 24, 20);
        assertThat(height(24, 20)).isEqualTo(250);
    }

    @Test
    void aDragIsOneStepAndOneThatChangesNothingOrIsCancelledIsNone() {
        desk.drag(brush(desk, Mode.SMOOTH), 10, 10, 20, 20);
        desk.drag(new RampTool(desk.workspace), 10, 10, 20, 20);
        desk.hold(brush(desk, Mode.RAISE), 10, 10, 20, 20);
        assertThat(height(15, 15)).isPositive();
        desk.driver.cancel();
        assertThat(desk.workspace.document().isModified()).isFalse();

        desk.drag(brush(desk, Mode.LOWER), 10, 10, 20, 20, 30, 10);
        assertThat(desk.workspace.document().history().steps()).hasSize(2);
    }

    @Test
    void groundedPropsFollowTheGroundAndOthersStay() {
        String model = desk.map().models().get(0).id();
        Prop grounded = new Prop(1, model, new Placement(20, 0.5, 20, true, 0, 0, 0, 1, 1, 1), Prop.Details.NONE);
        Prop hanging = new Prop(2, model, new Placement(21, 0.5, 20, false, 0, 0, 0, 1, 1, 1), Prop.Details.NONE);
        desk.workspace
                .document()
                .apply(
                        "Place",
                        map -> map.withProps(
                                map.props().edit().add(grounded).add(hanging).build()));

        desk.drag(brush(desk, Mode.PLATEAU), 20, 20);
        assertThat(drawnHeight(1)).isCloseTo(2.5f, within(1e-6f));
        assertThat(drawnHeight(2)).isEqualTo(0.5f);

        desk.workspace.document().undo();
        assertThat(drawnHeight(1)).isEqualTo(0.5f);
    }

    @Test
    void theBracketKeysRetraceTheirSteps() {
        GroundBrush brush = brush(desk, Mode.RAISE);
        desk.driver.select(brush);
        IntStream.range(0, 10).forEach(press -> desk.driver.perform(Verb.LARGER));
        assertThat(amount(brush, "Radius").get()).isEqualTo(24);
        IntStream.range(0, 10).forEach(press -> desk.driver.perform(Verb.SMALLER));
        assertThat(amount(brush, "Radius").get()).isEqualTo(4);
    }

    @Test
    void aHexagonalMapStaysFlatAndTheHintSaysWhy() {
        TileLayout hexes = new TileLayout(
                TileLayout.Orientation.HEXAGONAL,
                20,
                20,
                0,
                0,
                32,
                32,
                new TileLayout.Stagger(false, false, 16),
                0,
                0,
                TileLayout.DrawOrder.RIGHT_DOWN);
        Desk flat = new Desk(MapSnapshot.empty("hexes", hexes, LevelSettings.defaultsFor(hexes)));
        for (Tool tool : new Tool[] {new GroundBrush(flat.workspace), new RampTool(flat.workspace)}) {
            assertThat(tool.press(flat.pointerAt(5, 5))).isNull();
            assertThat(tool.hint()).contains("staggered or hexagonal");
        }
    }

    @Test
    void anyEditsLeaveAMapThatLoadsAndUndoGivesBackTheSameBytes(@TempDir Path folder) {
        String before = desk.savedText(folder);
        Random random = new Random(3);
        for (int edit = 0; edit < 40; edit++) {
            RandomGroundEdits.any(desk, random);
        }
        assertThat(desk.savedText(folder)).isNotEqualTo(before);
        assertThat(MapFile.read(folder.resolve("test.map.json")).terrain().heights())
                .isEqualTo(heights(desk));
        desk.workspace.document().goTo(0);
        assertThat(desk.savedText(folder)).isEqualTo(before);
    }

    private static Desk hilly() {
        MapSnapshot map = Desk.emptyMap();
        IntGrid.Builder heights = map.terrain().heights().edit();
        Random random = new Random(4);
        IntStream.range(0, 49 * 41).forEach(i -> heights.set(i % 49, i / 49, random.nextInt(900)));
        return new Desk(map.withTerrain(map.terrain().withHeights(heights.build())));
    }

    private static GroundBrush brush(Desk desk, Mode mode) {
        GroundBrush brush = new GroundBrush(desk.workspace);
        brush.setMode(mode);
        return brush;
    }

    private static Option.Amount amount(Tool tool, String label) {
        return (Option.Amount) tool.options().stream()
                .filter(option -> option.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private static IntGrid heights(Desk desk) {
        return desk.map().terrain().heights();
    }

    private int height(int x, int y) {
        return heights(desk).get(x, y);
    }

    private LiveLevel level() {
        return desk.workspace.preview().level();
    }

    private float drawnHeight(long prop) {
        float[] transform = new float[12];
        level().culler().transform(level().handles(prop)[0], transform, 0);
        return transform[7];
    }
}
