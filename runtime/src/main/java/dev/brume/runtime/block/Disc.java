package dev.brume.runtime.block;

import dev.brume.formats.grid.Blocks;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The cells with {@code dx*dx + dy*dy <= r*r + r}, as blocks. Safe to use from any thread. */
public final class Disc {
    /** The largest radius for which {@link #squares} are kept: all 64 alignments of it take 148 KB. */
    public static final int MAX_CACHED_RADIUS = 64;

    /** After each square that is kept come two words: which of its blocks hold any cell, and which all, if it is small. */
    public static final int TOUCHED = 0;

    /** See {@link #TOUCHED}. */
    public static final int WHOLE = 1;

    /** The clear blocks before and after each row of {@link #paddedSquares}. */
    public static final int PADDING = 7;

    private static final AtomicReferenceArray<long[]> SQUARES = new AtomicReferenceArray<>(MAX_CACHED_RADIUS + 1);

    private static final AtomicReferenceArray<long[]> PADDED = new AtomicReferenceArray<>(MAX_CACHED_RADIUS + 1);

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

    /** Returns a disc in each of its 64 alignments; see {@link #squareAt}. The array is shared and must not be changed. */
    public static long[] squares(int radius) {
        long[] squares = SQUARES.get(radius);
        return squares != null ? squares : drawSquares(radius);
    }

    /** Returns where {@link #squares} has what {@link #draw} would write for a disc around (x, y). */
    public static int squareAt(int x, int y, int radius) {
        return Pages.slot(x - radius, y - radius) * (side(radius) * side(radius) + 2);
    }

    /** As {@link #squares}, but with rows far enough apart that any eight blocks in a row can be read. */
    public static long[] paddedSquares(int radius) {
        long[] padded = PADDED.get(radius);
        return padded != null ? padded : drawPaddedSquares(radius);
    }

    /** Returns where the first block of a disc around (x, y) is in {@link #paddedSquares}. */
    public static int paddedSquareAt(int x, int y, int radius) {
        return PADDING + Pages.slot(x - radius, y - radius) * side(radius) * (side(radius) + PADDING);
    }

    /** Writes, row by row, the {@link #side} squared blocks from that of cell ({@code x - radius}, {@code y - radius}). */
    public static void draw(int x, int y, int radius, long[] square, int at) {
        int side = side(radius);
        for (int i = 0; i < side * side; i++) {
            square[at + i] = block(x, y, radius, ((x - radius) >> 3) + i % side, ((y - radius) >> 3) + i / side);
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

    private static long[] drawPaddedSquares(int radius) {
        int side = side(radius);
        long[] padded = new long[PADDING + 64 * side * (side + PADDING)];
        for (int row = 0; row < 64 * side; row++) {
            int from = squareAt(radius + row / side % 8, radius + row / side / 8, radius) + row % side * side;
            System.arraycopy(squares(radius), from, padded, PADDING + row * (side + PADDING), side);
        }
        PADDED.set(radius, padded);
        return padded;
    }

    private static long[] drawSquares(int radius) {
        int side = side(radius);
        long[] squares = new long[64 * (side * side + 2)];
        for (int alignment = 0; alignment < 64; alignment++) {
            int x = radius + (alignment & 7);
            int y = radius + (alignment >> 3);
            int at = squareAt(x, y, radius);
            draw(x, y, radius, squares, at);
            for (int i = 0; side <= 8 && i < side * side; i++) {
                squares[at + side * side + TOUCHED] |= squares[at + i] != 0 ? Blocks.bit(i % side, i / side) : 0;
                squares[at + side * side + WHOLE] |= squares[at + i] == -1L ? Blocks.bit(i % side, i / side) : 0;
            }
        }
        SQUARES.set(radius, squares);
        return squares;
    }
}
