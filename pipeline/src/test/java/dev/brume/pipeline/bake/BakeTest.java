package dev.brume.pipeline.bake;

import static dev.brume.pipeline.bake.Workshop.prop;
import static dev.brume.pipeline.bake.Workshop.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.brume.formats.FormatException;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.prop.Props;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.terrain.Ground;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BakeTest {
    private static final ModelLibrary LIBRARY = new ModelLibrary();
    private static Workshop workshop;

    @BeforeAll
    static void writeAssets(@TempDir Path folder) {
        workshop = Workshop.in(folder);
    }

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyCellFollowsTheLiteralRuleWhicheverPropsAreSwitchedOn(int seed) {
        MapSnapshot map = new RandomEdits(workshop, seed).after(30);
        LongPredicate isOn = id -> seed % 3 == 0 || id % 2 == 0;
        Level level = bake(map);
        FogOfWar fog = new FogOfWar(level, 1);
        level.switchables().keySet().stream()
                .map(level.props()::id)
                .forEach(id -> fog.setFootprintOn(id, isOn.test(id)));

        Map<String, MutableBitGrid> expected = LiteralBake.layers(map, LIBRARY, isOn);

        BitGrid clear = new MutableBitGrid(map.cellsWide(), map.cellsHigh());
        for (String name : Stream.concat(ChunkCells.LAYERS.stream(), map.painted().keySet().stream())
                .toList()) {
            assertThat(fog.layer(name)).as(name).isEqualTo(expected.containsKey(name) ? expected.get(name) : clear);
        }
    }

    @Test
    void standardLayersThatAreAllClearAreLeftOutButAnEmptyAreaIsKept() {
        MapSnapshot map = workshop.map(8, 8);
        PaintedLayer.Builder cleared = map.paintedLayer("solid").edit();
        cleared.paint(1, 1, Paint.CLEAR);
        for (String name : List.of("solid", "revealed", "area:camp")) {
            map = map.withPaintedLayer(name, cleared.build());
        }

        assertThat(bake(map).fog().names()).containsExactly("area:camp");
    }

    @Test
    void aRampOfExactlyTheLargestSlopeIsWalkableAndOneStepMoreIsNot() {
        MapSnapshot map = workshop.map(2, 1);
        IntGrid.Builder heights = map.terrain().heights().edit();
        for (int y = 0; y < 2; y++) {
            heights.set(1, y, 1000);
            heights.set(2, y, 2001);
        }

        BitGrid solid = bake(map.withTerrain(map.terrain().withHeights(heights.build())))
                .fog()
                .layer("solid");

        assertThat(List.of(solid.get(0, 0), solid.get(1, 0))).containsExactly(false, true);
    }

    @Test
    void aDoorIsSplitFromItsFrameAndTakesTheLabel() {
        Prop.Details named = new Prop.Details("north gate", "", ModelSettings.DEFAULTS, PropertySet.EMPTY);

        Level level = bake(with(workshop.map(16, 16), new Prop(7, "gate", Placement.onGround(8, 8, 0, 1), named)));

        Props props = level.props();
        int door = props.named("north gate");
        assertThat(List.of(props.id(0), props.id(1))).containsExactly(7L, 7L);
        assertThat(props.labels()).containsOnlyKeys(door);
        assertThat(props.switchables()).containsOnlyKeys(door);
        assertThat(level.mesh(props.model(door)).triangleCount()).isEqualTo(12);
        assertThat(row(level.fog().layer("opaque"), 8)).isEqualTo("......#..#......");
        assertThat(row(new FogOfWar(level, 1).layer("opaque"), 8)).isEqualTo("......####......");
    }

    @Test
    void aModelThatNoPropUsesIsNotReadAndOneThatIsMissingIsAnError() {
        MapSnapshot map = workshop.map(8, 8).withModels(List.of(workshop.model("gone", ModelSettings.DEFAULTS)));

        assertThat(bake(map).manifest().models()).isEmpty();
        assertThatThrownBy(() -> bake(with(map, prop(1, "gone", 2, 2))))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("gone.obj");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../up", "a/../../up", "/root", "a\\b", "C:level", "a//b"})
    void aNameThatCouldLeadOutOfTheOutputFolderIsRefused(String name) {
        assertThatThrownBy(() -> Bake.of(workshop.map(1, 1), name, LIBRARY))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("\"" + name + "\"");
    }

    @Test
    void aTransformScalesRollsPitchesTurnsAndThenMoves() {
        Ground flat = new Ground(workshop.map(1, 1).terrain(), 1);
        Random random = new Random(1);
        for (int i = 0; i < 100; i++) {
            double[] angles = random.doubles(3, -8, 8)
                    .map(quarters -> 90 * (random.nextBoolean() ? Math.rint(quarters) : quarters))
                    .toArray();
            Placement at = new Placement(5, 6, 7, false, angles[0], angles[1], angles[2], 1, -2, 3);
            double[] point = {0.5 * 1 * 2, 0.25 * -2 * 2, -1.0 * 3 * 2};
            turn(point, 0, 1, at.roll());
            turn(point, 1, 2, at.pitch());
            turn(point, 2, 0, at.yaw());

            float[] m = Transforms.of(at, 2, flat);

            for (int row = 0; row < 3; row++) {
                assertThat(m[row * 4] * 0.5 + m[row * 4 + 1] * 0.25 - m[row * 4 + 2] + m[row * 4 + 3])
                        .isCloseTo(point[row] + 5 + row, within(1e-5));
            }
        }
    }

    private static void turn(double[] point, int from, int towards, double degrees) {
        double sin = Math.sin(Math.toRadians(degrees));
        double cos = Math.cos(Math.toRadians(degrees));
        double along = point[from];
        point[from] = along * cos - point[towards] * sin;
        point[towards] = along * sin + point[towards] * cos;
    }

    private static String row(BitGrid grid, int y) {
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < grid.width(); x++) {
            row.append(grid.get(x, y) ? '#' : '.');
        }
        return row.toString();
    }

    private static Level bake(MapSnapshot map) {
        return Bake.of(map, "test", LIBRARY).level();
    }
}
