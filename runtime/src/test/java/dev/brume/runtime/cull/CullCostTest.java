package dev.brume.runtime.cull;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.Level;
import dev.brume.runtime.cull.Camera.Lens;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CullCostTest {
    private static final int SIDE = 2048;
    private static final int PROPS = 100_000;
    private static final Level LEVEL =
            BakedLevels.random(new Random(1), SIDE, PROPS, List.of(Solid.random(new Random(2))), 900);
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Random random = new Random(3);
    private final Culler culler = new Culler(LEVEL);
    private final VisibleProps visible = new VisibleProps();

    @ParameterizedTest
    @EnumSource
    void afterTheFirstCullNoneAllocatesHoweverMuchMoreItSees(CullMethod method) {
        addProps(2000);
        culler.setHidden(7, true);
        culler.setMethod(method);
        TerrainCuller terrain = new TerrainCuller(LEVEL);
        VisibleChunks chunks = new VisibleChunks();
        MutableBitGrid fog = new MutableBitGrid(2 * SIDE, 2 * SIDE);
        for (int i = 0; i < 50_000; i++) {
            fog.setBlock(random.nextInt(SIDE / 4), random.nextInt(SIDE / 4), random.nextLong());
        }
        Frustum frustum = new Frustum();
        float[][] cameras = new float[4][];
        Arrays.setAll(cameras, i -> lookingDown(60 + 200 * i).floatMatrix());

        assertThat(allocatedAfterFirst(cameras.length, frame -> {
                    frustum.set(cameras[frame], Depth.ZERO_TO_ONE);
                    culler.cull(frustum, fog, visible);
                    culler.cull(frustum, visible);
                    terrain.cull(frustum, fog, chunks);
                }))
                .isZero();
        assertThat(visible.count()).isGreaterThan(10_000);
    }

    @Test
    void aFrameOfMovesQueriesAndBatchesAllocatesNothing() {
        float[] place = BakedLevels.randomPlace(random, SIDE);
        Frustum frustum = lookingDown(100).frustum();
        InstanceBatches batches = new InstanceBatches();
        PropList near = new PropList();
        RayHits hits = new RayHits();
        Ray ray = new Ray();

        assertThat(allocatedAfterFirst(20, frame -> {
                    culler.move(5, place, 0);
                    culler.remove(culler.add(0, place, 0));
                    culler.cull(frustum, visible);
                    batches.group(culler, visible);
                    culler.overlapSphere(500, 0, 500, 30, near);
                    culler.raycast(ray.set(0, 2, 0, 1, 0, 1), hits);
                }))
                .isZero();
        assertThat(List.of(batches.instanceCount(), near.count(), hits.count())).doesNotContain(0);
    }

    @Test
    void aCullerSharesItsLevelsArraysAndAnEditCopiesLittle() {
        assertThat(allocatedBy(() -> new Culler(LEVEL).count())).isLessThan(12L * PROPS);

        float[] place = BakedLevels.randomPlace(random, SIDE);
        culler.move(PROPS - 1, place, 0);
        assertThat(allocatedBy(() -> culler.move(PROPS / 2, place, 0))).isLessThan(16_000);
    }

    @Test
    void aCloseCameraTestsFewOfManyPropsWhetherBakedOrAdded() {
        addProps(20_000);
        culler.cull(lookingDown(60).frustum(), visible);

        assertThat(visible.count()).isGreaterThan(100);
        assertThat(visible.nodesTested() + visible.propsTested()).isBetween(1, 1000);
    }

    @Test
    void fogAndDrawDistanceDropWholeSubtrees() {
        Frustum seesAll = lookingDown(3000).frustum();
        culler.cull(seesAll, visible);
        assertThat(visible.count() + visible.propsTested()).isZero();

        culler.setDrawDistanceScale(100);
        MutableBitGrid fog = new MutableBitGrid(2 * SIDE, 2 * SIDE);
        for (int block = 0; block < 100; block++) {
            fog.setBlock(200 + block % 10, 200 + block / 10, -1L);
        }
        culler.cull(seesAll, fog, visible);
        assertThat(visible.count()).isPositive();
        assertThat(visible.nodesTested() + visible.propsTested()).isLessThan(1000);
        assertThat(visible.propsTested()).isPositive();

        culler.cull(seesAll, fog, visible);
        assertThat(visible.propsTested())
                .as("props tested again under the same fog")
                .isZero();
    }

    private void addProps(int count) {
        for (int i = 0; i < count; i++) {
            culler.add(0, BakedLevels.randomPlace(random, SIDE), 0);
        }
    }

    private static Camera lookingDown(double height) {
        Vector eye = new Vector(SIDE / 2.0, height, SIDE / 2.0);
        return Camera.looking(Lens.perspective(1, 5000, Depth.ZERO_TO_ONE), eye, new Vector(0, -1, 0));
    }

    /** Returns the bytes that all frames but the first allocate. */
    private static long allocatedAfterFirst(int frames, IntConsumer frame) {
        frame.accept(0);
        long total = 0;
        for (int i = 1; i < frames; i++) {
            int number = i;
            total += allocatedBy(() -> frame.accept(number));
        }
        return total;
    }

    private static long allocatedBy(Runnable work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
}
