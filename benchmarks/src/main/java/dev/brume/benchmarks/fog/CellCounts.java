package dev.brume.benchmarks.fog;

/** The usual way to keep a team's fog: a count of viewers for each cell. A margin spares it all bounds checks. */
abstract class CellCounts implements March.Side {
    private static final int MARGIN = 24;

    final int stride;

    /** The cell of each viewer. */
    final int[] cellOf = new int[March.VIEWERS];

    private final short[] counts;
    private final boolean[] explored;
    private final boolean[] isListed;
    private final int[] listed;
    private int listedCount;

    CellCounts(WallMap map) {
        stride = (map.width() + 2 * MARGIN + 7) & ~7;
        counts = new short[stride * (map.height() + 2 * MARGIN + 7)];
        explored = new boolean[counts.length];
        isListed = new boolean[counts.length / 64];
        listed = new int[isListed.length];
    }

    final int cell(int x, int y) {
        return (y + MARGIN) * stride + x + MARGIN;
    }

    final void add(int cell) {
        if (counts[cell]++ == 0) {
            explored[cell] = true;
            list(cell);
        }
    }

    final void subtract(int cell) {
        if (--counts[cell] == 0) {
            list(cell);
        }
    }

    @Override
    public final long endTick() {
        long sum = 0;
        while (listedCount > 0) {
            int block = listed[--listedCount];
            isListed[block] = false;
            sum += block;
        }
        return sum;
    }

    @Override
    public final boolean isVisible(int x, int y) {
        return counts[cell(x, y)] != 0;
    }

    @Override
    public final boolean isExplored(int x, int y) {
        return explored[cell(x, y)];
    }

    private void list(int cell) {
        int block = ((cell / stride) >> 3) * (stride >> 3) + ((cell % stride) >> 3);
        if (!isListed[block]) {
            isListed[block] = true;
            listed[listedCount++] = block;
        }
    }
}
