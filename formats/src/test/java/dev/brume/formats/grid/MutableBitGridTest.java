package dev.brume.formats.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MutableBitGridTest {
    private static final int WIDTH = 131;
    private static final int HEIGHT = 70;

    private final Random random = new Random(1);
    private final MutableBitGrid grid = new MutableBitGrid(WIDTH, HEIGHT);
    private final BitSet expected = new BitSet();

    @Test
    void aGridAnswersAsASetOfCellsDoesThroughEveryKindOfEdit() {
        for (int step = 0; step < 300; step++) {
            BitSet before = cellsIn(grid, 0, 0, 63, 63);
            int revision = grid.pageRevision(0, 0);
            edit();
            assertThat(grid.pageRevision(0, 0) != revision || before.equals(cellsIn(grid, 0, 0, 63, 63)))
                    .isTrue();
            assertThat(cellsIn(grid.copy(), -9, -9, WIDTH + 9, HEIGHT + 9)).isEqualTo(expected);
            assertThat(grid.count()).isEqualTo(expected.cardinality());
            int x = random.nextInt(-20, WIDTH + 20);
            int y = random.nextInt(-20, HEIGHT + 20);
            int size = random.nextInt(-1, 70);
            assertThat(grid.anyIn(x, y, x + size, y + size))
                    .isEqualTo(!cellsIn(grid, x, y, x + size, y + size).isEmpty());
            int inCorner = cellsIn(grid, 128, 64, 191, 127).cardinality();
            assertThat(grid.countInPage(2, 1)).isEqualTo(inCorner);
            assertThat(grid.isPageClear(2, 1)).isEqualTo(inCorner == 0);
            assertThat(grid.isPageFull(2, 1)).isEqualTo(inCorner == 3 * 6);
        }
    }

    @Test
    void blocksTransposeAndShiftCellByCell() {
        long[] four = random.longs(4).toArray();
        for (int i = 0; i < 64 * 64; i++) {
            int x = i & 7;
            int y = i >> 3 & 7;
            int dx = i >> 6 & 7;
            int dy = i >> 9;
            assertThat(has(Blocks.transpose(four[0]), x, y)).isEqualTo(has(four[0], y, x));
            assertThat(has(Blocks.window(four[0], four[1], four[2], four[3], dx, dy), x, y))
                    .isEqualTo(has(four[(y + dy) / 8 * 2 + (x + dx) / 8], x + dx, y + dy));
        }
    }

    private void edit() {
        int blockX = random.nextInt(17);
        int blockY = random.nextInt(9);
        long cells = new long[] {0, -1L, random.nextLong()}[random.nextInt(3)];
        switch (random.nextInt(8)) {
            case 0 -> {
                grid.fill(cells != 0);
                expected.set(0, WIDTH * HEIGHT, cells != 0);
            }
            case 1, 2 -> {
                long[] row = new long[8];
                Arrays.fill(row, cells);
                grid.addRows(blockX >> 3, blockY >> 3, blockY & 7, 7, row, 0, 0);
                for (int y = blockY; y <= (blockY | 7); y++) {
                    for (int x = blockX & ~7; x <= (blockX | 7); x++) {
                        expect(x, y, cells, true);
                    }
                }
            }
            default -> {
                grid.setBlock(blockX, blockY, cells);
                expect(blockX, blockY, cells, false);
            }
        }
    }

    private void expect(int blockX, int blockY, long cells, boolean onlyAdd) {
        for (int y = blockY * 8; y < Math.min(blockY * 8 + 8, HEIGHT); y++) {
            for (int x = blockX * 8; x < Math.min(blockX * 8 + 8, WIDTH); x++) {
                expected.set(y * WIDTH + x, has(cells, x, y) || (onlyAdd && expected.get(y * WIDTH + x)));
            }
        }
    }

    private static boolean has(long block, int x, int y) {
        return (block & Blocks.bit(x, y)) != 0;
    }

    private static BitSet cellsIn(BitGrid grid, int left, int top, int right, int bottom) {
        BitSet cells = new BitSet();
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                if (grid.get(x, y)) {
                    cells.set(y * WIDTH + x);
                }
            }
        }
        return cells;
    }
}
