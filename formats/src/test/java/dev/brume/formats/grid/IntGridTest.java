package dev.brume.formats.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IntGridTest {
    private static final int WIDTH = 70;
    private static final int HEIGHT = 64;

    @Test
    void everySnapshotKeepsTheValuesOfAPlainArray() {
        Random random = new Random(1);
        int[] plain = new int[WIDTH * HEIGHT];
        List<IntGrid> snapshots = new ArrayList<>();
        List<int[]> expected = new ArrayList<>();
        IntGrid.Builder builder = IntGrid.zeros(WIDTH, HEIGHT).edit();
        for (int step = 0; step < 400; step++) {
            int x = random.nextInt(WIDTH);
            int y = random.nextInt(HEIGHT);
            int value = random.nextInt(3) - 1;
            if (random.nextInt(4) > 0) {
                builder.set(x, y, value);
                plain[y * WIDTH + x] = value;
            } else {
                int[] chunk = random.ints(IntGrid.CHUNK_AREA, value, value + 1 + random.nextInt(2))
                        .toArray();
                builder.setChunk(x / 32, y / 32, chunk);
                Arrays.setAll(
                        plain,
                        i -> i % WIDTH / 32 == x / 32 && i / WIDTH / 32 == y / 32
                                ? chunk[i / WIDTH % 32 * 32 + i % WIDTH % 32]
                                : plain[i]);
            }
            if (random.nextInt(5) == 0) {
                snapshots.add(builder.build());
                expected.add(plain.clone());
                builder = random.nextBoolean() ? builder : builder.build().edit();
            }
        }

        for (int i = 0; i < snapshots.size(); i++) {
            IntGrid grid = snapshots.get(i);
            Arrays.setAll(plain, cell -> grid.get(cell % WIDTH, cell / WIDTH));
            assertThat(plain).isEqualTo(expected.get(i));
            assertThat(new int[] {grid.get(-1, 0), grid.get(WIDTH, 0), grid.get(0, HEIGHT), grid.get(0, -1)})
                    .containsOnly(0);
            assertThat(grid.equals(snapshots.get(i / 2))).isEqualTo(Arrays.equals(plain, expected.get(i / 2)));
        }
    }

    @Test
    void anEditThatChangesNothingGivesTheSameGridAndOneOffTheGridThrows() {
        IntGrid grid = IntGrid.zeros(WIDTH, HEIGHT);
        IntGrid.Builder builder = grid.edit();

        builder.set(3, 3, 0);

        assertThat(builder.build()).isSameAs(grid);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.set(WIDTH, 0, 1))
                .withMessageContaining("x is 70");
    }

    @Test
    void aRangeIsThatOfEveryValueInTheRectangle() {
        Random random = new Random(4);
        IntGrid.Builder edit = IntGrid.zeros(100, 70).edit();
        int[] uniform = new int[IntGrid.CHUNK_AREA];
        Arrays.fill(uniform, -7);
        edit.setChunk(1, 0, uniform);
        for (int i = 0; i < 500; i++) {
            edit.set(random.nextInt(100), 32 + random.nextInt(38), random.nextInt());
        }
        IntGrid grid = edit.build();

        for (int i = 0; i < 500; i++) {
            int left = random.nextInt(-3, 100);
            int top = random.nextInt(-3, 70);
            int right = Math.max(0, left + random.nextInt(70));
            int bottom = Math.max(0, top + random.nextInt(40));
            IntSummaryStatistics values = new IntSummaryStatistics();
            for (int y = Math.max(0, top); y <= Math.min(69, bottom); y++) {
                for (int x = Math.max(0, left); x <= Math.min(99, right); x++) {
                    values.accept(grid.get(x, y));
                }
            }
            assertThat(grid.range(left, top, right, bottom))
                    .isEqualTo(new IntGrid.Range(values.getMin(), values.getMax()));
        }
    }
}
