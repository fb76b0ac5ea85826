package dev.brume.runtime.block;

import dev.brume.formats.grid.Blocks;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The cells with {@code dx*dx + dy*dy <= r*r + r}, as blocks. Safe to use from any thread. */
public final class Disc {
    /** The largest radius for which {@link #square} is kept: all 64 alignments of it take 148 KB. */
    public static final int MAX_CACHED_RADIUS = 64;

    private static final AtomicReferenceArray<long[][]> SQUARES = new AtomicReferenceArray<>(MAX_CACHED_RADIUS + 1);

    private Disc() {}

    /** Returns whether an offset from the centre is in range. */
    public static boolean contains(int radius, long dx, long dy) {
        return Math.abs(dx) <= radius && Math.abs(dy) <= radius && dx * dx + dy * dy <= (long) radius * (radius + 1);
    }

    /** Returns how far the row {@code dy} from the centre reaches to each side; it must be within the radius. */
    public static int reach(int radius, int dy) {
        // A correctly rounded square root is the same on every machine, and exact here.
        return (int) Math.sqrt((double) ((long) radius * (radius + 1) - (long) dy * dy));
    }

    /** Returns the side in blocks of a square that holds the disc however it is aligned. */
    public static int side(int radius) {
        return (2 * radius + 15) >> 3;
    }

    /**
     * Returns, row by row, the {@link #side} squared blocks around a disc, from the block of cell ({@code x - radius},
     * {@code y - radius}). The array is shared and must not be changed.
     */
    public static long[] square(int x, int y, int radius) {
        long[][] alignments = SQUARES.get(radius);
        if (alignments == null) {
            alignments = new long[64][side(radius) * side(radius)];
            for (int i = 0; i < 64; i++) {
                draw(radius + (i & 7), radius + (i >> 3), radius, alignments[i]);
            }
            SQUARES.set(radius, alignments);
        }
        return alignments[Pages.slot(x - radius, y - radius)];
    }

    /** Writes what {@link #square} returns, for any radius. */
    public static void draw(int x, int y, int radius, long[] square) {
        int side = side(radius);
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                square[row * side + column] =
                        block(x, y, radius, ((x - radius) >> 3) + column, ((y - radius) >> 3) + row);
            }
        }
    }

    /** Returns the cells of one block that lie in the disc around (x, y). */
    public static long block(int x, int y, int radius, int blockX, int blockY) {
        int left = blockX * 8 - x;
        int top = blockY * 8 - y;
        if (contains(radius, Math.max(-left, left + 7), Math.max(-top, top + 7))) {
            return -1L;
        }
        if (!contains(radius, Math.max(0, Math.max(left, -left - 7)), Math.max(0, Math.max(top, -top - 7)))) {
            return 0;
        }
        long cells = 0;
        for (int dy = Math.max(top, -radius); dy <= Math.min(top + 7, radius); dy++) {
            int reach = reach(radius, dy);
            cells |= Blocks.rectangle(blockX, blockY, x - reach, y + dy, x + reach, y + dy);
        }
        return cells;
    }
}
