package dev.brume.pipeline.analysis;

import dev.brume.formats.grid.BitGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Finds the corners through which sight leaks: two opaque cells touch only there, and the two clear cells are over 32
 * steps apart, each reaching at least 16 clear cells. A short way round stays near the corner, so each search is a
 * flood of a few words, whatever the map's size.
 */
final class Leaks {
    private static final int MAX_STEPS = 32;
    private static final int FEWEST_CELLS = 16;

    /** No walk of 32 steps that ends beside its start, and no flood of 16 cells, goes further than this. */
    private static final int REACH = 17;

    private static final int WINDOW = 2 * REACH + 1;

    /** Row by row, the clear cells, with a word of nothing at each end. */
    private final long[][] clear;

    private final long[] open = new long[WINDOW];
    private final long[] reached = new long[WINDOW + 1];

    private Leaks(long[][] clear) {
        this.clear = clear;
    }

    static List<Finding> find(BitGrid opaque, BitGrid solid, double cellSize, Workers workers) {
        if (opaque.count() == 0) {
            return List.of();
        }
        long[][] clear = new long[opaque.height()][];
        Arrays.setAll(clear, y -> clearRow(opaque, y));
        List<List<Finding>> byRow = new ArrayList<>(Collections.nCopies(clear.length - 1, List.of()));
        workers.run("Looking for leaks", byRow.size(), () -> {
            Leaks leaks = new Leaks(clear);
            return y -> byRow.set(y, leaks.below(y, solid, cellSize));
        });
        return byRow.stream().flatMap(List::stream).toList();
    }

    private static long[] clearRow(BitGrid opaque, int y) {
        long[] row = new long[(opaque.width() + 63) / 64 + 2];
        for (int blockX = 0; blockX < opaque.blocksWide(); blockX++) {
            long cells = ~opaque.block(blockX, y >> 3) & opaque.cellsOnGrid(blockX, y >> 3);
            row[1 + (blockX >> 3)] |= (cells >>> (8 * (y & 7)) & 0xFF) << (8 * (blockX & 7));
        }
        return row;
    }

    /** Returns the leaks between row {@code y} and the next. */
    private List<Finding> below(int y, BitGrid solid, double cellSize) {
        List<Finding> found = new ArrayList<>();
        for (int first = 0; first < solid.width(); first += 64) {
            long topLeft = cells(first, y);
            long topRight = cells(first + 1, y);
            long corners =
                    (topLeft ^ topRight) & (topLeft ^ cells(first, y + 1)) & (topRight ^ cells(first + 1, y + 1));
            for (; corners != 0; corners &= corners - 1) {
                int x = first + Long.numberOfTrailingZeros(corners);
                int upperX = isClear(x, y) ? x : x + 1;
                int lowerX = 2 * x + 1 - upperX;
                if (leaks(upperX, y, lowerX)) {
                    boolean upper = harm(upperX, y, solid) <= harm(lowerX, y + 1, solid);
                    found.add(new Finding(
                            Rule.SIGHT_LEAK,
                            "sight leaks between cells " + upperX + "," + y + " and " + lowerX + "," + (y + 1),
                            Spot.ofCell(upper ? upperX : lowerX, upper ? y : y + 1, cellSize)));
                }
            }
        }
        return found;
    }

    private boolean leaks(int upperX, int y, int lowerX) {
        startAt(upperX, y);
        long goal = 1L << (REACH + lowerX - upperX);
        for (int steps = 1; steps <= MAX_STEPS && spread(steps); steps++) {
            if ((reached[REACH + 1] & goal) != 0) {
                return false;
            }
        }
        if (reachedCount() < FEWEST_CELLS) {
            return false;
        }
        startAt(lowerX, y + 1);
        for (int steps = 1; spread(steps); steps++) {
            if (reachedCount() >= FEWEST_CELLS) {
                return true;
            }
        }
        return false;
    }

    private void startAt(int x, int y) {
        for (int row = 0; row < WINDOW; row++) {
            open[row] = cells(x - REACH, y - REACH + row);
        }
        Arrays.fill(reached, 0);
        reached[REACH] = 1L << REACH;
    }

    /** Takes the flood's next step, and returns whether it grew. */
    private boolean spread(int step) {
        long above = 0;
        long gained = 0;
        for (int row = Math.max(0, REACH - step); row <= Math.min(WINDOW - 1, REACH + step); row++) {
            long before = reached[row];
            reached[row] = (before | before << 1 | before >>> 1 | above | reached[row + 1]) & open[row];
            gained |= reached[row] ^ before;
            above = before;
        }
        return gained != 0;
    }

    private int reachedCount() {
        int count = 0;
        for (long row : reached) {
            count += Long.bitCount(row);
        }
        return count;
    }

    /** Rates making a cell opaque: new corners are worst, and then taking sight from where one can walk. */
    private int harm(int x, int y, BitGrid solid) {
        int harm = solid.get(x, y) ? 0 : 1;
        for (int dy = -1; dy <= 1; dy += 2) {
            for (int dx = -1; dx <= 1; dx += 2) {
                harm += isClear(x + dx, y) && isClear(x, y + dy) && !isClear(x + dx, y + dy) ? 2 : 0;
            }
        }
        return harm;
    }

    private boolean isClear(int x, int y) {
        return (cells(x, y) & 1) != 0;
    }

    /** Returns which of the 64 cells from (x, y) rightward are clear. None off the map is. */
    private long cells(int x, int y) {
        if (y < 0 || y >= clear.length) {
            return 0;
        }
        int word = 1 + (x >> 6);
        long next = word + 1 < clear[y].length ? clear[y][word + 1] : 0;
        return clear[y][word] >>> x | next << 1 << ~x;
    }
}
