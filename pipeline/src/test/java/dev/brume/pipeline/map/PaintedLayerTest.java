package dev.brume.pipeline.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PaintedLayerTest {
    private static final int WIDTH = 69;
    private static final int HEIGHT = 35;

    /** Cells in a row of the plain array, which reaches past the map to the end of its blocks. */
    private static final int STRIDE = 72;

    @Test
    void everySnapshotKeepsThePaintOfAPlainArray() {
        Random random = new Random(1);
        Paint[] plain = new Paint[STRIDE * 40];
        Arrays.fill(plain, Paint.NONE);
        PaintedLayer layer = PaintedLayer.empty(WIDTH, HEIGHT);
        for (int round = 0; round < 100; round++) {
            PaintedLayer before = layer;
            Paint[] plainBefore = plain.clone();
            PaintedLayer.Builder builder = layer.edit();
            for (int stroke = 0; stroke < 3; stroke++) {
                Paint paint = List.of(Paint.values()).get(random.nextInt(3));
                int x = random.nextInt(WIDTH);
                int y = random.nextInt(HEIGHT);
                long cells = random.nextLong();
                builder.paint(x, y, paint);
                plain[y * STRIDE + x] = paint;
                builder.paintBlock(x / 8, y / 8, cells, paint);
                for (int bit = 0; bit < 64; bit++) {
                    int cellX = x / 8 * 8 + bit % 8;
                    int cellY = y / 8 * 8 + bit / 8;
                    if (((cells >>> bit) & 1) != 0 && cellX < WIDTH && cellY < HEIGHT) {
                        plain[cellY * STRIDE + cellX] = paint;
                    }
                }
            }
            layer = builder.build();

            assertThat(contentOf(layer)).isEqualTo(plain);
            assertThat(contentOf(before)).isEqualTo(plainBefore);
        }
    }

    @Test
    void onlyAChunkWhosePaintChangedDiffers() {
        PaintedLayer before = PaintedLayer.empty(WIDTH, HEIGHT);
        PaintedLayer.Builder builder = before.edit();
        builder.paint(0, 0, Paint.NONE);
        assertThat(builder.build()).isSameAs(before);

        builder.paint(68, 33, Paint.CLEAR);
        List<String> differences = new ArrayList<>();
        builder.build().forEachDifference(before, (x, y) -> differences.add(x + "," + y));

        assertThat(differences).containsExactly("2,1");
    }

    private static Paint[] contentOf(PaintedLayer layer) {
        Paint[] cells = new Paint[STRIDE * 40];
        Arrays.setAll(cells, i -> layer.get(i % STRIDE, i / STRIDE));
        return cells;
    }
}
