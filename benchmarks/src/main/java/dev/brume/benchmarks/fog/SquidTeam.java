package dev.brume.benchmarks.fog;

/** SquidLib for each mover. It remembers what each viewer saw, and counts only the cells that differ. */
final class SquidTeam extends CellCounts {
    private final SquidWindow window;

    /** A word for each row of each viewer's window, with the first cell at bit 1 to leave room for a step. */
    private final long[] seen;

    private final long[] fresh;

    SquidTeam(WallMap map, March march) {
        super(map);
        window = new SquidWindow(map, March.RADIUS);
        seen = new long[March.VIEWERS * window.side];
        fresh = new long[window.side];
        for (int viewer = 0; viewer < March.VIEWERS; viewer++) {
            cellOf[viewer] = cell(march.startX[viewer], march.startY[viewer]);
            move(viewer, march.startX[viewer], march.startY[viewer]);
        }
    }

    /** Returns a side that only copies windows: the part of the time that is not counted. */
    static March.Side copyingOnly(WallMap map) {
        SquidWindow window = new SquidWindow(map, March.RADIUS);
        return new CellCounts(map) {
            @Override
            public void move(int viewer, int x, int y) {
                window.moveTo(x, y);
            }
        };
    }

    @Override
    public void move(int viewer, int x, int y) {
        window.moveTo(x, y);
        window.cast();
        int side = window.side;
        for (int row = 0; row < side; row++) {
            double[] light = window.light[row];
            long cells = 0;
            for (int column = 0; column < side; column++) {
                cells |= light[column] > 0 ? 1L << column : 0;
            }
            fresh[row] = cells << 1;
        }
        int step = cell(x, y) - cellOf[viewer];
        int dy = Math.floorDiv(step + 1, stride);
        int dx = step - dy * stride;
        cellOf[viewer] += step;
        for (int row = -1; row <= side; row++) {
            long now = row >= 0 && row < side ? fresh[row] : 0;
            long before = row + dy >= 0 && row + dy < side ? Long.rotateRight(seen[viewer * side + row + dy], dx) : 0;
            int first = cell(x - March.RADIUS - 1, y - March.RADIUS + row);
            for (long gained = now & ~before; gained != 0; gained &= gained - 1) {
                add(first + Long.numberOfTrailingZeros(gained));
            }
            for (long lost = before & ~now; lost != 0; lost &= lost - 1) {
                subtract(first + Long.numberOfTrailingZeros(lost));
            }
        }
        System.arraycopy(fresh, 0, seen, viewer * side, side);
    }
}
