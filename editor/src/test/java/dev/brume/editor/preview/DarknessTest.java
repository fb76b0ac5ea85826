package dev.brume.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.preview.Darkness.Cause;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.sight.Eye;
import dev.brume.runtime.sight.LiteralSight;
import dev.brume.runtime.sight.RandomMaps;
import dev.brume.runtime.sight.Viewpoint;
import dev.brume.runtime.sight.VisibleCells;
import java.awt.geom.Line2D;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DarknessTest {
    private static final int WIDTH = 27;
    private static final int HEIGHT = 21;

    @Test
    void everyDarkCellGetsACauseThatTheSightRuleBearsOut() {
        Set<Cause> met = EnumSet.noneOf(Cause.class);
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            Viewpoint eye = RandomMaps.eye(random, WIDTH, HEIGHT, 20);
            if (eye.x() >= 0 && eye.y() >= 0 && eye.x() < WIDTH && eye.y() < HEIGHT) {
                new Scene(seed, RandomMaps.grids(random, WIDTH, HEIGHT), 1 + random.nextInt(3), eye).check(met);
            }
        }
        assertThat(met).containsExactly(Cause.values());
    }

    private record Scene(int seed, Map<String, MutableBitGrid> grids, int wallTiers, Viewpoint eye) {
        void check(Set<Cause> met) {
            LevelSettings settings = RandomMaps.settings(wallTiers);
            FogOfWar fog = new FogOfWar(FogLayers.of(WIDTH, HEIGHT, grids), settings, 1);
            VisibleCells seen = fog.cast(eye);
            Viewpoint aloft = eye.withFlying(true);
            MutableBitGrid inRange = seenWith(aloft.withCone(0, Eye.ALL_ROUND));
            MutableBitGrid inCone = seenWith(aloft);
            MutableBitGrid notOtherCover = seenWith(new Viewpoint(eye.x(), eye.y(), 40).withLift(9), FogLayers.COVER);
            for (int i = 0; i < WIDTH * HEIGHT; i++) {
                Spot cell = new Spot(i % WIDTH, i / WIDTH);
                Darkness darkness = Darkness.of(fog, settings, eye, cell);
                boolean right = seen.contains(cell.x(), cell.y()) == (darkness == null);
                if (darkness != null) {
                    Spot at = darkness.blocker();
                    int above = tier(at) - tier(new Spot(eye.x(), eye.y())) - eye.lift();
                    boolean otherCover = !notOtherCover.get(at.x(), at.y());
                    met.add(darkness.cause());
                    right &= switch (darkness.cause()) {
                        case SHROUDED -> is(FogLayers.SHROUDED, cell);
                        case OUT_OF_RANGE -> !inRange.get(cell.x(), cell.y());
                        case OUTSIDE_CONE -> inRange.get(cell.x(), cell.y()) && !inCone.get(cell.x(), cell.y());
                        case HIGHER_GROUND -> at.equals(cell) && above > 0;
                        case IN_COVER -> at.equals(cell) && otherCover;
                        case BEHIND_GROUND -> isBetween(at, cell) && above > 0;
                        case BEHIND_WALL -> isBetween(at, cell) && is(FogLayers.OPAQUE, at) && above + wallTiers > 0;
                        case BEHIND_COVER -> isBetween(at, cell) && otherCover && above == 0;
                    };
                }
                assertThat(right)
                        .as("seed %d, %s, %s: %s", seed, eye, cell, darkness)
                        .isTrue();
            }
        }

        private MutableBitGrid seenWith(Eye other, String... layers) {
            Map<String, MutableBitGrid> kept = new HashMap<>(grids);
            kept.keySet().retainAll(List.of(layers));
            return LiteralSight.seenBy(FogLayers.of(WIDTH, HEIGHT, kept), wallTiers, other);
        }

        private boolean isBetween(Spot blocker, Spot cell) {
            return !blocker.equals(cell)
                    && !blocker.equals(new Spot(eye.x(), eye.y()))
                    && Line2D.ptSegDist(eye.x(), eye.y(), cell.x(), cell.y(), blocker.x(), blocker.y()) <= 0.5;
        }

        private int tier(Spot cell) {
            return (is("tier.0", cell) ? 1 : 0)
                    + (is("tier.1", cell) ? 2 : 0)
                    + (is("tier.2", cell) ? 4 : 0)
                    - (is("tier.3", cell) ? 8 : 0);
        }

        private boolean is(String layer, Spot cell) {
            return grids.containsKey(layer) && grids.get(layer).get(cell.x(), cell.y());
        }
    }
}
