package dev.brume.runtime.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SightCasterTest {
    @Test
    void castsAndLinesOfSightFollowTheLiteralRule() {
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed);
            int width = 1 + random.nextInt(150);
            int height = 1 + random.nextInt(150);
            assertAgrees(random, FogLayers.of(width, height, RandomMaps.grids(random, width, height)), 12, 40);
        }
    }

    @Test
    void everyRadiusUpToThreeSectorsFollowsTheLiteralRule() {
        Random random = new Random(4);
        FogLayers map = FogLayers.of(210, 210, Map.of(FogLayers.OPAQUE, RandomMaps.specks(random, 210, 210, 0.006)));
        SightCaster caster = new SightCaster(map, RandomMaps.settings(1));
        for (int radius = 0; radius < 95; radius++) {
            assertAgrees(random, map, caster, 1, new Viewpoint(96 + random.nextInt(8), 96 + random.nextInt(8), radius));
        }
    }

    @Test
    void theLargestRadiiFollowTheLiteralRule() {
        Random random = new Random(1);
        for (double walls : new double[] {0, 0.0005, 0.004}) {
            FogLayers map =
                    FogLayers.of(600, 560, Map.of(FogLayers.OPAQUE, RandomMaps.specks(random, 600, 560, walls)));
            SightCaster caster = new SightCaster(map, RandomMaps.settings(1));
            assertAgrees(random, map, caster, 1, new Viewpoint(318, 318, 255));
            assertAgrees(random, map, caster, 1, new Viewpoint(300, 270, 255).withCone(17, 99));
            assertAgrees(random, map, 4, 255);
        }
        assertAgrees(random, FogLayers.of(400, 300, RandomMaps.grids(random, 400, 300)), 6, 255);
    }

    @Test
    void plainViewersOnOpenCellsOfOneTierSeeEachOtherOrNeitherDoes() {
        Random random = new Random(2);
        MutableBitGrid walls = RandomMaps.specks(random, 40, 40, 0.12);
        SightCaster caster =
                new SightCaster(FogLayers.of(40, 40, Map.of(FogLayers.OPAQUE, walls)), RandomMaps.settings(1));
        int[] open =
                IntStream.range(0, 1600).filter(i -> !walls.get(i % 40, i / 40)).toArray();
        Map<Integer, VisibleCells> seen = new HashMap<>();
        for (int cell : open) {
            seen.put(cell, caster.cast(cell % 40, cell / 40, 20));
        }
        List<String> oneWay = new ArrayList<>();
        for (int a : open) {
            for (int b : open) {
                if (seen.get(a).contains(b % 40, b / 40) != seen.get(b).contains(a % 40, a / 40)) {
                    oneWay.add(a + " and " + b);
                }
            }
        }
        assertThat(oneWay).isEmpty();
    }

    @Test
    void highGroundSeesDownAndOverTreesButLowGroundDoesNotSeeUp() {
        SightCaster caster = corridor("^..#..^.");
        assertThat(seen(caster, new Viewpoint(0, 0, 9))).isEqualTo("oooooooo");
        assertThat(seen(caster, new Viewpoint(1, 0, 9))).isEqualTo("-ooo----");
        assertThat(seen(caster, new Viewpoint(1, 0, 9).withLift(1))).isEqualTo("oooooooo");
    }

    @Test
    void coverHidesWhatIsInItFromAllButItsOwnPatch() {
        SightCaster caster = corridor(".\"\"..\"\".");
        assertThat(seen(caster, new Viewpoint(1, 0, 9))).isEqualTo("ooooo---");
        assertThat(seen(caster, new Viewpoint(3, 0, 9))).isEqualTo("---oo---");
        assertThat(seen(caster, new Viewpoint(3, 0, 9).withLift(1))).isEqualTo("o--oo--o");
        assertThat(seen(caster, new Viewpoint(3, 0, 9).withFlying(true))).isEqualTo("oooooooo");
        assertThat(seen(caster, new Viewpoint(3, 0, 9).withFlying(true).withCone(180, 1)))
                .isEqualTo("oooo----");
    }

    @Test
    void sightStaysRightWhenEyesOutgrowTheCacheOfBoards() {
        Random random = new Random(3);
        FogLayers map = FogLayers.of(640, 640, Map.of(FogLayers.OPAQUE, RandomMaps.specks(random, 640, 640, 0.05)));
        SightCaster caster = new SightCaster(map, RandomMaps.settings(16));
        for (int i = 0; i < 3200; i++) {
            Viewpoint eye = new Viewpoint(i % 10 * 64 + 2, i / 10 % 10 * 64 + 2, 4).withLift(i / 100 % 16);
            assertThat(cells(map, caster.cast(eye, new VisibleCells()))).isEqualTo(LiteralSight.seenBy(map, 16, eye));
        }
    }

    @Test
    void eyesAndTargetsFarOffTheMapSeeAndShowNothing() {
        SightCaster caster = corridor("........");
        assertThat(caster.cast(Integer.MIN_VALUE, Integer.MAX_VALUE, 255).count())
                .isZero();
        assertThat(caster.canSee(new Viewpoint(1, 0, 255), Integer.MIN_VALUE, 0))
                .isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> caster.cast(0, 0, 256))
                .withMessageContaining("radius is 256");
    }

    private static void assertAgrees(Random random, FogLayers map, int eyes, int maxRadius) {
        int wallTiers = new int[] {1, 2, 16}[random.nextInt(3)];
        SightCaster caster = new SightCaster(map, RandomMaps.settings(wallTiers));
        for (int i = 0; i < eyes; i++) {
            assertAgrees(random, map, caster, wallTiers, RandomMaps.eye(random, map.width(), map.height(), maxRadius));
        }
    }

    private static void assertAgrees(Random random, FogLayers map, SightCaster caster, int wallTiers, Viewpoint eye) {
        MutableBitGrid expected = LiteralSight.seenBy(map, wallTiers, eye);
        VisibleCells seen = caster.cast(eye, new VisibleCells());
        assertThat(cells(map, seen)).as("%s", eye).isEqualTo(expected);
        assertThat(seen.count()).isEqualTo(expected.count());
        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            int x = eye.x() + random.nextInt(-eye.radius() - 1, eye.radius() + 2);
            int y = eye.y() + random.nextInt(-eye.radius() - 1, eye.radius() + 2);
            if (caster.canSee(eye, x, y) != expected.get(x, y)) {
                wrong.add(x + "," + y);
            }
        }
        assertThat(wrong).as("lines of sight from %s", eye).isEmpty();
    }

    private static MutableBitGrid cells(FogLayers map, VisibleCells seen) {
        MutableBitGrid grid = new MutableBitGrid(map.width(), map.height());
        seen.forEach((x, y) -> grid.set(x, y, true));
        return grid;
    }

    /** One row, in which # is opaque, ^ is a tier up and " is cover. */
    private static SightCaster corridor(String row) {
        Map<String, MutableBitGrid> grids = new HashMap<>();
        Map.of('#', FogLayers.OPAQUE, '^', "tier.0", '"', FogLayers.COVER).forEach((symbol, name) -> {
            grids.put(name, new MutableBitGrid(8, 1));
            IntStream.range(0, 8).forEach(x -> grids.get(name).set(x, 0, row.charAt(x) == symbol));
        });
        return new SightCaster(FogLayers.of(8, 1, grids), RandomMaps.settings(1));
    }

    private static String seen(SightCaster caster, Viewpoint eye) {
        StringBuilder row = new StringBuilder("--------");
        caster.cast(eye, new VisibleCells()).forEach((x, y) -> row.setCharAt(x, 'o'));
        return row.toString();
    }
}
