package dev.brume.benchmarks.fog;

import java.util.Random;
import java.util.stream.IntStream;

/**
 * Ten thousand viewers, a fresh choice of whom step to a neighbouring open cell at each tick. The steps are drawn ahead of
 * time and then taken back in reverse, so that the march can go on for ever.
 */
final class March {
    static final int VIEWERS = 10_000;
    static final int RADIUS = 16;

    private static final int STEPS = 100_000;

    final int[] startX;
    final int[] startY;

    private final int movers;

    /** For each step: the viewer, and the cell that it goes to. */
    private final int[] steps = new int[STEPS * 2 * 3];

    private int next;

    /** Something that keeps a team's fog. */
    interface Side {
        void move(int viewer, int x, int y);

        /** Brings visible and explored up to date, lists the changed blocks, and returns something of that list. */
        long endTick();

        boolean isVisible(int x, int y);

        boolean isExplored(int x, int y);
    }

    March(WallMap map, int movers) {
        this.movers = movers;
        int[] cells = map.randomOpenCells(VIEWERS);
        startX = IntStream.of(cells).map(cell -> cell % map.width()).toArray();
        startY = IntStream.of(cells).map(cell -> cell / map.width()).toArray();
        int[] x = startX.clone();
        int[] y = startY.clone();
        Random random = new Random(movers);
        for (int step = 0; movers > 0 && step < STEPS; ) {
            for (int viewer :
                    random.ints(0, VIEWERS).distinct().limit(movers).sorted().toArray()) {
                record(2 * STEPS - 1 - step, viewer, x[viewer], y[viewer]);
                for (int tries = 0; tries < 50; tries++) {
                    int dx = random.nextInt(-1, 2);
                    int dy = random.nextInt(-1, 2);
                    if ((dx != 0 || dy != 0) && !map.isBlocked(x[viewer] + dx, y[viewer] + dy)) {
                        x[viewer] += dx;
                        y[viewer] += dy;
                        break;
                    }
                }
                record(step++, viewer, x[viewer], y[viewer]);
            }
        }
    }

    long tick(Side side) {
        for (int end = next + movers * 3; next < end; next += 3) {
            side.move(steps[next], steps[next + 1], steps[next + 2]);
        }
        next %= steps.length;
        return side.endTick();
    }

    private void record(int step, int viewer, int x, int y) {
        steps[step * 3] = viewer;
        steps[step * 3 + 1] = x;
        steps[step * 3 + 2] = y;
    }
}
