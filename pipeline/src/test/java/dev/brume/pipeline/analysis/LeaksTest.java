package dev.brume.pipeline.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.pipeline.analysis.LiteralAnalysis.Cell;
import dev.brume.runtime.sight.RandomMaps;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LeaksTest {
    @Test
    void leaksAreThoseOfTheLiteralRule() {
        Random random = new Random(1);
        int total = 0;
        for (int width : new int[] {1, 2, 23, 63, 64, 65, 70, 128, 131}) {
            int height = Math.min(45, 1800 / width);
            BitGrid opaque = RandomMaps.specks(random, width, height, 0.28 + 0.15 * random.nextDouble());
            List<String> expected = LiteralAnalysis.leaks(opaque).stream()
                    .map(pair -> "sight leaks between cells " + text(pair.get(0)) + " and " + text(pair.get(1)))
                    .toList();
            assertThat(find(opaque)).extracting(Finding::message).containsExactlyInAnyOrderElementsOf(expected);
            total += expected.size();
        }
        assertThat(total).isGreaterThan(50);
    }

    @Test
    void aWayRoundOfThirtyTwoStepsIsNoLeakButThirtyFourIs() {
        for (boolean upright : new boolean[] {false, true}) {
            // Going round a wall of n cells takes 2n + 4 steps.
            assertThat(find(brokenWall(14, upright))).isEmpty();
            assertThat(find(brokenWall(15, upright))).hasSize(1);
        }
    }

    @Test
    void aPocketOfFifteenCellsIsNoLeakButSixteenIs() {
        assertThat(find(pocket(15))).isEmpty();
        assertThat(find(pocket(16))).hasSize(1);
    }

    @Test
    void aDiagonalWallIsOnePlaceAndFillingItsCellsClosesIt() {
        MutableBitGrid opaque = new MutableBitGrid(40, 40);
        for (int i = 0; i < 40; i++) {
            opaque.set(i, i, true);
        }
        Report report = new Report(find(opaque));
        assertThat(report.places().get(Rule.SIGHT_LEAK))
                .singleElement()
                .satisfies(wall -> assertThat(wall).hasSize(39));
        report.findings().stream().map(Finding::spot).forEach(spot -> opaque.set(spot.cellX(), spot.cellY(), true));
        assertThat(find(opaque)).isEmpty();
    }

    private static BitGrid brokenWall(int arm, boolean upright) {
        MutableBitGrid opaque = new MutableBitGrid(80, 80);
        for (int along = 0; along < 40 + arm; along++) {
            int across = along < 40 ? 40 : 41;
            opaque.set(upright ? across : along, upright ? along : across, true);
        }
        return opaque;
    }

    private static BitGrid pocket(int cells) {
        MutableBitGrid opaque = new MutableBitGrid(60, 3);
        opaque.fill(true);
        for (int x = 0; x < 30 + cells; x++) {
            opaque.set(x, x < 30 ? 0 : 1, false);
        }
        return opaque;
    }

    private static List<Finding> find(BitGrid opaque) {
        return Leaks.find(opaque, opaque, 1, new Workers(3));
    }

    private static String text(Cell cell) {
        return cell.x() + "," + cell.y();
    }
}
