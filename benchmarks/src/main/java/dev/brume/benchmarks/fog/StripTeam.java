package dev.brume.benchmarks.fog;

import java.util.stream.IntStream;

/** Sight with no blockers, in which a step counts only the strips at the disc's edges, from tables. */
final class StripTeam extends CellCounts {
    /** For each of the nine steps, the offsets from the new cell of those that come into range. */
    private final int[][] entering = new int[9][];

    StripTeam(WallMap map, March march) {
        super(map);
        for (int step = 0; step < 9; step++) {
            entering[step] = discLess(step % 3 - 1, step / 3 - 1);
        }
        int[] disc = discLess(4 * March.RADIUS, 0);
        for (int viewer = 0; viewer < March.VIEWERS; viewer++) {
            cellOf[viewer] = cell(march.startX[viewer], march.startY[viewer]);
            for (int offset : disc) {
                add(cellOf[viewer] + offset);
            }
        }
    }

    @Override
    public void move(int viewer, int x, int y) {
        int from = cellOf[viewer];
        int to = cell(x, y);
        int dy = to - from > 1 ? 1 : to - from < -1 ? -1 : 0;
        // By symmetry, the cells that leave are those that enter, mirrored about the old cell.
        for (int offset : entering[(dy + 1) * 3 + to - from - dy * stride + 1]) {
            add(to + offset);
            subtract(from - offset);
        }
        cellOf[viewer] = to;
    }

    private int[] discLess(int dx, int dy) {
        IntStream.Builder offsets = IntStream.builder();
        for (int y = -March.RADIUS; y <= March.RADIUS; y++) {
            for (int x = -March.RADIUS; x <= March.RADIUS; x++) {
                if (isInRange(x, y) && !isInRange(x + dx, y + dy)) {
                    offsets.add(y * stride + x);
                }
            }
        }
        return offsets.build().toArray();
    }

    private static boolean isInRange(int dx, int dy) {
        return dx * dx + dy * dy <= March.RADIUS * (March.RADIUS + 1);
    }
}
