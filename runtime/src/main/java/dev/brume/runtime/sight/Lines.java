package dev.brume.runtime.sight;

import dev.brume.formats.grid.Blocks;
import java.util.Arrays;

/**
 * An eye's square of blocks as rows, or as columns: the blocking cells to read and the revealed cells written so far.
 * Lines, and positions along them, count from the square's corner.
 */
final class Lines {
    /** Pages along a side of the largest square, and one more that a read may run into. */
    private static final int PAGES = 10;

    private static final int MAX_LINES = 520;

    private final Boards boards;
    private final boolean columns;
    private final int[] firstLineOfPage = new int[PAGES * PAGES];

    /** One word for each line, then the next 64 positions of each line, and so on. */
    private final long[] revealed = new long[MAX_LINES * PAGES];

    private final long[] band = new long[8];
    private int lineInPage;
    private int positionInPage;

    Lines(Boards boards, boolean columns) {
        this.boards = boards;
        this.columns = columns;
    }

    void frame(VisibleCells square) {
        lineInPage = ((columns ? square.blockX : square.blockY) & 7) * 8;
        positionInPage = ((columns ? square.blockY : square.blockX) & 7) * 8;
    }

    /** Names the board of a page, counted from the page of the square's corner. */
    void setBoard(int pageX, int pageY, int board) {
        if (columns) {
            firstLineOfPage[pageX * PAGES + pageY] = board + Boards.COLUMNS;
        } else {
            firstLineOfPage[pageY * PAGES + pageX] = board + Boards.ROWS;
        }
    }

    /** Returns 64 cells of a line from a position on. Those beyond the square are undefined. */
    long blocking(int line, int position) {
        int across = line + lineInPage;
        int along = position + positionInPage;
        int page = (across >> 6) * PAGES + (along >> 6);
        long[] words = boards.words;
        return words[firstLineOfPage[page] + (across & 63)] >>> along
                | words[firstLineOfPage[page + 1] + (across & 63)] << 1 << ~along;
    }

    void reveal(int line, int position, long cells) {
        int word = (position >> 6) * MAX_LINES + line;
        revealed[word] |= cells << position;
        revealed[word + MAX_LINES] |= cells >>> 1 >>> ~position;
    }

    boolean isRevealed(int line, int position) {
        return (revealed[(position >> 6) * MAX_LINES + line] >>> position & 1) != 0;
    }

    /** Forgets what was revealed, all of which must lie in the given lines and positions. */
    void forget(int line, int lineCount, int position, int positionCount) {
        for (int word = position >> 6; word <= (position + positionCount - 1) >> 6; word++) {
            Arrays.fill(revealed, word * MAX_LINES + line, word * MAX_LINES + line + lineCount, 0);
        }
    }

    /** Adds what was revealed to a square of blocks, and forgets it. */
    void drainInto(long[] blocks, int side) {
        for (int first = 0; first < side; first += 8) {
            int count = Math.min(8, side - first);
            for (int across = 0; across < side; across++) {
                if (!takeBand((first >> 3) * MAX_LINES + across * 8)) {
                    continue;
                }
                for (int i = 0; i < count; i++) {
                    if (columns) {
                        blocks[(first + i) * side + across] |= Blocks.transpose(band[i]);
                    } else {
                        blocks[across * side + first + i] |= band[i];
                    }
                }
            }
        }
    }

    /** Turns eight lines of 64 cells into eight blocks, by transposing their bytes, unless they are empty. */
    private boolean takeBand(int at) {
        long[] lines = revealed;
        long a = lines[at];
        long b = lines[at + 1];
        long c = lines[at + 2];
        long d = lines[at + 3];
        long e = lines[at + 4];
        long f = lines[at + 5];
        long g = lines[at + 6];
        long h = lines[at + 7];
        if ((a | b | c | d | e | f | g | h) == 0) {
            return false;
        }
        for (int i = 0; i < 8; i++) {
            lines[at + i] = 0;
        }
        interleave(
                0,
                a << 32 >>> 32 | e << 32,
                b << 32 >>> 32 | f << 32,
                c << 32 >>> 32 | g << 32,
                d << 32 >>> 32 | h << 32);
        interleave(
                4,
                a >>> 32 | e >>> 32 << 32,
                b >>> 32 | f >>> 32 << 32,
                c >>> 32 | g >>> 32 << 32,
                d >>> 32 | h >>> 32 << 32);
        return true;
    }

    /** Transposes the 4x4 bytes in the low halves of four words, and those in the high halves. */
    private void interleave(int at, long a, long b, long c, long d) {
        long swapAc = (a >>> 16 ^ c) & 0x0000FFFF0000FFFFL;
        long swapBd = (b >>> 16 ^ d) & 0x0000FFFF0000FFFFL;
        a ^= swapAc << 16;
        c ^= swapAc;
        b ^= swapBd << 16;
        d ^= swapBd;
        long swapAb = (a >>> 8 ^ b) & 0x00FF00FF00FF00FFL;
        long swapCd = (c >>> 8 ^ d) & 0x00FF00FF00FF00FFL;
        band[at] = a ^ swapAb << 8;
        band[at + 1] = b ^ swapAb;
        band[at + 2] = c ^ swapCd << 8;
        band[at + 3] = d ^ swapCd;
    }
}
