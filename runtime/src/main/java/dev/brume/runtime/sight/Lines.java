package dev.brume.runtime.sight;

import dev.brume.formats.grid.Blocks;
import java.util.Arrays;

/**
 * A strip of an eye's square, as rows or as columns: the blocking cells to read and the revealed cells written so far.
 * Lines count from the square's corner, in <em>bands</em> of eight. Each band holds any 64 cells of its lines, a cell at
 * the bit of its position on the map modulo 64, so the strip can lean without the scan knowing.
 */
final class Lines {
    /** Pages along a side of the largest square, and one more that a band may run into. */
    private static final int PAGES = 10;

    private final boolean columns;
    private final Scan scan;
    private final NearScan nearScan;
    private final Boards boards;
    private final int[] boardOfPage;

    /** Where these lines start in the scan's arrays. */
    private final int base;

    private int firstBand;
    private int firstBlock;
    private int side;
    private int eyeLine;
    private int eyePosition;
    private int before;
    private int after;

    /** Reads the boards that {@code boardOfPage} names, at {@link #place}. */
    Lines(boolean columns, Scan scan, NearScan nearScan, Boards boards, int[] boardOfPage) {
        this.columns = columns;
        this.scan = scan;
        this.nearScan = nearScan;
        this.boards = boards;
        this.boardOfPage = boardOfPage;
        base = columns ? Scan.MAX_LINES : 0;
    }

    static int[] newBoardTable() {
        return new int[PAGES * PAGES];
    }

    /** Returns where the table holds a page, counted from the page of the square's corner. */
    static int place(int pageX, int pageY) {
        return pageY * PAGES + pageX;
    }

    /** Takes the lines of a square from some before an eye's own to some after. */
    void aim(int x, int y, VisibleCells square, int linesBefore, int linesAfter) {
        firstBand = columns ? square.blockX : square.blockY;
        firstBlock = columns ? square.blockY : square.blockX;
        side = square.side;
        eyeLine = (columns ? x : y) - firstBand * 8;
        eyePosition = columns ? y : x;
        before = linesBefore;
        after = linesAfter;
    }

    /** Scans the left octants if {@code left} is 1 and the right if {@code right} is; a near scan is only queued. */
    void scanOctants(int radius, int left, int right) {
        int block = (eyePosition - left * Scan.widest(radius)) >> 3;
        for (int band = lowestBand(); isBand(band); band++) {
            load(band, block);
        }
        if (radius <= NearScan.MAX_RADIUS) {
            nearScan.addQuadrant(radius, base + eyeLine, eyePosition, -1, before);
            nearScan.addQuadrant(radius, base + eyeLine, eyePosition, 1, after);
            return;
        }
        scan.aim(radius, base + eyeLine, eyePosition, -1, before);
        scan.revealOctants(left, right);
        scan.aim(radius, base + eyeLine, eyePosition, 1, after);
        scan.revealOctants(left, right);
    }

    void drainOctants(int radius, int left, int right, long[] square) {
        int lastBlock = (eyePosition + right * Scan.widest(radius)) >> 3;
        int block = (eyePosition - left * Scan.widest(radius)) >> 3;
        for (int band = lowestBand(); isBand(band); band++) {
            drain(band, block, lastBlock, square);
        }
    }

    void scanSector(int radius, long start, long end, int leastColumn) {
        for (int band = lowestBand(); isBand(band); band++) {
            load(band, firstBlockOfSector(band, start, leastColumn));
        }
        scan.aim(radius, base + eyeLine, eyePosition, -1, before);
        scan.reveal(1, start, end);
        scan.aim(radius, base + eyeLine, eyePosition, 1, after);
        scan.reveal(1, start, end);
    }

    void drainSector(long start, int leastColumn, long[] square) {
        for (int band = lowestBand(); isBand(band); band++) {
            int block = firstBlockOfSector(band, start, leastColumn);
            drain(band, block, block + 7, square);
        }
    }

    /** Returns whether the cell at an offset from the eye was revealed, and forgets all that was. */
    boolean takeCell(int across, int along) {
        boolean revealed = (scan.revealed[base + eyeLine + across] >>> (eyePosition + along) & 1) != 0;
        Arrays.fill(scan.revealed, base + eyeLine - before, base + eyeLine + after + 1, 0);
        return revealed;
    }

    private int lowestBand() {
        return (eyeLine - before) >> 3;
    }

    /** As a loop's test, this also spares a short loop the cost of being unrolled. */
    private boolean isBand(int band) {
        return band * 8 <= eyeLine + after;
    }

    private int firstBlockOfSector(int band, long start, int leastColumn) {
        int top = band * 8 - eyeLine;
        int depth = start < 0 ? Math.max(-top, top + 7) : Math.max(0, Math.max(top, -top - 7));
        return (eyePosition + Math.max(Scan.floor(depth * start), leastColumn)) >> 3;
    }

    /** Reads a band's blocking cells from a block of the map on. Those beyond the square are undefined. */
    private void load(int band, int block) {
        int across = (firstBand & 7) + band;
        int along = (block >> 3) - (firstBlock >> 3);
        int place = columns ? place(across >> 3, along) : place(along, across >> 3);
        int line = (columns ? Boards.COLUMNS : Boards.ROWS) + (across & 7) * 8;
        int near = boardOfPage[place] + line;
        int far = boardOfPage[place + (columns ? PAGES : 1)] + line;
        long fromNear = -1L << (block * 8);
        long[] words = boards.words;
        long[] lines = scan.blocking;
        int at = base + band * 8;
        for (int i = 0; i < 8; i++) {
            long other = words[far + i];
            lines[at + i] = other ^ ((words[near + i] ^ other) & fromNear);
        }
    }

    /**
     * Adds what was revealed in a band, from one block of the map to another, to a square, and forgets it. The array must
     * have spare rows of blocks, which stay as they are.
     */
    private void drain(int band, int block, int lastBlock, long[] square) {
        long[] lines = scan.revealed;
        int at = base + band * 8;
        do {
            int shift = block * 8;
            long a = pair(lines[at], lines[at + 4], shift);
            long b = pair(lines[at + 1], lines[at + 5], shift);
            long c = pair(lines[at + 2], lines[at + 6], shift);
            long d = pair(lines[at + 3], lines[at + 7], shift);
            // In a small square most bands hold something, and asking would cost more than the work.
            if (side <= 8 || (a | b | c | d) != 0) {
                addFourBlocks(a, b, c, d, square, band, block - firstBlock);
            }
            block += 4;
        } while (block <= lastBlock);
        for (int i = 0; i < 8; i++) {
            lines[at + i] = 0;
        }
    }

    private static long pair(long low, long high, int shift) {
        return (Long.rotateRight(low, shift) & 0xFFFFFFFFL) | Long.rotateRight(high, shift) << 32;
    }

    /** Turns 32 cells of eight lines into blocks, by transposing the 4x4 bytes in each half of four words. */
    private void addFourBlocks(long a, long b, long c, long d, long[] square, int band, int block) {
        long swapAc = (a >>> 16 ^ c) & 0x0000FFFF0000FFFFL;
        long swapBd = (b >>> 16 ^ d) & 0x0000FFFF0000FFFFL;
        a ^= swapAc << 16;
        c ^= swapAc;
        b ^= swapBd << 16;
        d ^= swapBd;
        long swapAb = (a >>> 8 ^ b) & 0x00FF00FF00FF00FFL;
        long swapCd = (c >>> 8 ^ d) & 0x00FF00FF00FF00FFL;
        a ^= swapAb << 8;
        b ^= swapAb;
        c ^= swapCd << 8;
        d ^= swapCd;
        if (columns) {
            int at = block * side + band;
            square[at] |= Blocks.transpose(a);
            square[at + side] |= Blocks.transpose(b);
            square[at + 2 * side] |= Blocks.transpose(c);
            square[at + 3 * side] |= Blocks.transpose(d);
        } else {
            int at = band * side + block;
            square[at] |= a;
            square[at + 1] |= b;
            square[at + 2] |= c;
            square[at + 3] |= d;
        }
    }
}
