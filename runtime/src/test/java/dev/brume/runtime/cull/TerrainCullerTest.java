package dev.brume.runtime.cull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.Level;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerrainCullerTest {
    private static final int ACROSS = 20;

    private final Random random = new Random(1);
    private final Level level = BakedLevels.random(random, ACROSS * 32 - 5, 0, List.of(Solid.random(random)), 1);
    private final TerrainCuller culler = new TerrainCuller(level);
    private final VisibleChunks visible = new VisibleChunks();

    @Test
    void theChunksListedAreThoseWhoseCurrentBoxesAreInViewAndOnSetCells() {
        float[] boxes = level.bounds().terrainChunkBoxes().clone();
        MutableBitGrid fog = new MutableBitGrid(level.fog().width(), level.fog().height());
        int seen = 0;
        for (int round = 0; round < 40; round++) {
            int raised = random.nextInt(ACROSS * ACROSS);
            boxes[raised * 6 + 4] = random.nextFloat(300);
            culler.setBox(raised % ACROSS, raised / ACROSS, boxes, raised * 6);
            fog.set(random.nextInt(fog.width()), random.nextInt(fog.height()), true);
            Frustum frustum = Camera.random(random, 600).frustum();
            int[] inView = IntStream.range(0, ACROSS * ACROSS)
                    .filter(chunk -> LiteralCuller.isInView(box(boxes, chunk), frustum))
                    .toArray();

            culler.cull(frustum, visible);
            assertThat(chunks()).isEqualTo(inView);
            culler.cull(frustum, fog, visible);
            assertThat(chunks())
                    .isEqualTo(IntStream.of(inView)
                            .filter(chunk -> LiteralCuller.touchesSetCell(box(boxes, chunk), fog))
                            .toArray());
            seen += visible.count();
        }
        assertThat(seen).isPositive();
    }

    @Test
    void aChunkOffTheMapIsRefused() {
        assertThatThrownBy(() -> culler.setBox(ACROSS, 0, new float[6], 0)).hasMessageContaining("chunkX is 20");
    }

    private int[] chunks() {
        return IntStream.range(0, visible.count())
                .map(i -> visible.y(i) * ACROSS + visible.x(i))
                .sorted()
                .toArray();
    }

    private static float[] box(float[] boxes, int chunk) {
        return Arrays.copyOfRange(boxes, chunk * 6, chunk * 6 + 6);
    }
}
