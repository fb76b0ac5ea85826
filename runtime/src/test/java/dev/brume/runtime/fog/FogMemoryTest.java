package dev.brume.runtime.fog;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.Level;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.VisibleProps;
import dev.brume.runtime.mask.FogMask;
import dev.brume.runtime.mask.Upload;
import dev.brume.runtime.sight.RandomMaps;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class FogMemoryTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Test
    void afterWarmUpAnUpdateAndAFlushAllocateNothing() {
        Random random = new Random(5);
        FogOfWar fog =
                new FogOfWar(FogLayers.of(300, 300, RandomMaps.grids(random, 300, 300)), RandomMaps.settings(1), 2);
        fog.setAllied(fog.team(0), fog.team(1), true);
        Viewer[] viewers = new Viewer[60];
        TrackedObject[] units = new TrackedObject[viewers.length];
        Arrays.setAll(viewers, i -> fog.team(i % 2).addViewer(0, 0, i % 10 == 0 ? 90 : i / 2));
        Arrays.setAll(units, i -> fog.track(i, 0, 0));
        viewers[1].setFlying(true);
        int[] eventsAndPixels = new int[2];
        fog.setSightListener((team, object, inSight) -> eventsAndPixels[0]++);
        Upload upload = (x, y, width, height, pixels) -> eventsAndPixels[1] += width * height;
        FogMask mask = fog.team(0).mask(128, 128);
        mask.setFadeSeconds(0.1);
        FogMask minimap = fog.team(0).mask(64, 64);
        minimap.showWholeMap();
        IntConsumer frame = tick -> {
            int step = Math.abs(tick % 40 - 20);
            for (int i = 0; i < viewers.length; i++) {
                viewers[i].moveTo(i * 4 + step, i * 37 % 280 + step);
                units[i].moveTo(i * 5, 280 - i * 4 - step);
            }
            viewers[2].setCone(step * 9, 90);
            fog.update();
            mask.scrollTo(step * 5, step * 3);
            mask.flush(0.02, upload);
            minimap.flush(upload);
        };
        long least = Long.MAX_VALUE;
        // The JVM itself allocates now and then while it compiles, so one clean lap is the proof.
        for (int lap = 0; lap < 8; lap++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 40; tick++) {
                frame.accept(tick);
            }
            least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
        assertThat(eventsAndPixels).doesNotContain(0);
    }

    @Test
    void theLargestUniformGridTakesUnderAMegabyte() {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        MutableBitGrid grid = new MutableBitGrid(16384, 16384);
        grid.fill(true);
        assertThat(THREADS.getCurrentThreadAllocatedBytes() - before).isLessThan(1_000_000);
        assertThat(grid.count()).isEqualTo(1 << 28);
    }

    @Test
    void aLargeGameRunsIn128Megabytes() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process game = new ProcessBuilder(
                        java, "-Xmx128m", "-cp", System.getProperty("java.class.path"), LargeGame.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(game.waitFor()).as(output).isZero();
        assertThat(output).containsPattern("drew [1-9]\\d+ props");
    }

    /** 4096x4096 cells of hills, trees and cover, 8 teams, 10,000 viewers of radius 16 and 100,000 props. */
    static final class LargeGame {
        private LargeGame() {}

        public static void main(String[] args) {
            Random random = new Random(1);
            float[] boxes = new float[100_000 * 6];
            for (int i = 0; i < boxes.length; i += 6) {
                float x = random.nextInt(4095);
                float z = i / 6f / 25;
                System.arraycopy(new float[] {x, 0, z, x + 1, 2, z + 1}, 0, boxes, i, 6);
            }
            Level level = Keep.level("large", hills(random), boxes, Map.of());
            FogOfWar fog = new FogOfWar(level, 8);
            Culler culler = new Culler(level);
            Viewer[] viewers = new Viewer[10_000];
            Arrays.setAll(viewers, i -> fog.team(i % 8).addViewer(random.nextInt(4096), random.nextInt(4096), 16));
            for (int tick = 0; tick < 50; tick++) {
                for (int i = tick % 10; i < viewers.length; i += 10) {
                    viewers[i].moveTo(viewers[i].x() + i % 7 - 3, viewers[i].y() + i % 5 - 2);
                }
                fog.update();
            }
            fog.team(0).mask(512, 512).flush((x, y, width, height, pixels) -> {});
            double scale = 1.0 / 4096;
            double[] fromAbove = {scale, 0, 0, 0, 0, 0, scale, 0, 0, scale, 0, 0, 0, 0, 0, 1};
            VisibleProps props = new VisibleProps();
            culler.cull(
                    new Frustum().set(fromAbove, Depth.MINUS_ONE_TO_ONE),
                    fog.team(0).explored(),
                    props);
            // Naming the level here keeps it in memory to the end, as a game would.
            System.out.println(
                    "drew " + props.count() + " props of " + level.props().count());
        }

        private static FogLayers hills(Random random) {
            Map<String, MutableBitGrid> grids = new HashMap<>();
            for (int y = 0; y < 512; y++) {
                for (int x = 0; x < 512; x++) {
                    int tier = (int) Math.round(1.6 * (Math.sin(x / 9.0) + Math.sin(y / 7.0)));
                    for (int bit = 0; bit < 4; bit++) {
                        grid(grids, FogLayers.TIER_BITS.get(bit)).setBlock(x, y, -(tier >> bit & 1));
                    }
                    long tree = random.nextInt(3) == 0 ? 1L << random.nextInt(64) : 0;
                    grid(grids, FogLayers.OPAQUE).setBlock(x, y, tree);
                    grid(grids, FogLayers.SOLID).setBlock(x, y, tree);
                    grid(grids, FogLayers.COVER).setBlock(x, y, random.nextInt(30) == 0 ? -1L : 0);
                }
            }
            return FogLayers.of(4096, 4096, grids);
        }

        private static MutableBitGrid grid(Map<String, MutableBitGrid> grids, String name) {
            return grids.computeIfAbsent(name, unused -> new MutableBitGrid(4096, 4096));
        }
    }
}
