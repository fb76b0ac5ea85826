package dev.brume.runtime.block;

/**
 * Remembers in which round each block last changed, so that any number of readers can each ask what is new to them
 * without registering. Pages are kept in order of their last change, so asking costs in proportion to the answer.
 * Rounds count from 1.
 */
public final class ChangeLog {
    /** What {@link #firstPageSince} and {@link #nextPageSince} return when no page is left. */
    public static final int NONE = -1;

    private final Pages pages;

    /** For each page, its last two rounds of changes and their blocks. A busy page changes the same blocks again. */
    private final int[] lastRound;

    private final long[] lastBlocks;
    private final int[] roundBefore;
    private final long[] blocksBefore;

    /** The newest round of each page in {@link #earlier}. */
    private final int[] earlierRound;

    /** The rounds of the blocks that have changed in neither of those two. */
    private final BlockTable earlier;

    /** A ring of pages, newest first, through one extra entry that is its head. */
    private final int[] older;

    private final int[] newer;
    private final int head;
    private int round = 1;
    private long marks;

    /** Creates a log in which nothing has changed. */
    public ChangeLog(Pages pages) {
        this.pages = pages;
        head = pages.count();
        lastRound = new int[head + 1];
        lastBlocks = new long[head];
        roundBefore = new int[head];
        blocksBefore = new long[head];
        earlierRound = new int[head];
        earlier = new BlockTable(pages);
        older = new int[head + 1];
        newer = new int[head + 1];
        older[head] = head;
        newer[head] = head;
    }

    /** Returns how the pages are numbered. */
    public Pages pages() {
        return pages;
    }

    /** Returns the round that changes are now put down to. */
    public int round() {
        return round;
    }

    /** Starts the next round. */
    public void nextRound() {
        round++;
    }

    /** Returns a number that grows with every change. */
    public long marks() {
        return marks;
    }

    /** Notes that a block changed. */
    public void mark(int blockX, int blockY) {
        markInPage(pages.ofBlock(blockX, blockY), 1L << Pages.slot(blockX, blockY));
    }

    /** Notes that some of a page's blocks changed. */
    public void markInPage(int page, long blocks) {
        if (lastRound[page] != round) {
            renew(page);
        }
        lastBlocks[page] |= blocks;
        marks++;
    }

    /** Returns the page that changed last, if that was in round {@code since} or later. */
    public int firstPageSince(int since) {
        return nextPageSince(head, since);
    }

    /** Returns the page that changed before {@code page}, if that was in round {@code since} or later. */
    public int nextPageSince(int page, int since) {
        return lastRound[older[page]] >= since ? older[page] : NONE;
    }

    /** Returns the blocks of a page that changed in round {@code since} or later. */
    public long blocksSince(int page, int since) {
        long blocks = lastRound[page] >= since ? lastBlocks[page] : 0;
        blocks |= roundBefore[page] >= since ? blocksBefore[page] : 0;
        if (earlierRound[page] >= since) {
            for (int slot = 0; slot < 64; slot++) {
                blocks |= earlier.get(page, slot) >= since ? 1L << slot : 0;
            }
        }
        return blocks;
    }

    /** Visits the blocks that changed in round {@code since} or later. */
    public void forEachSince(int since, BlockVisitor visitor) {
        for (int page = firstPageSince(since); page != NONE; page = nextPageSince(page, since)) {
            pages.visit(page, blocksSince(page, since), visitor);
        }
    }

    private void renew(int page) {
        if (lastRound[page] != 0) {
            for (long blocks = blocksBefore[page] & ~lastBlocks[page]; blocks != 0; blocks &= blocks - 1) {
                earlier.set(page, Long.numberOfTrailingZeros(blocks), roundBefore[page]);
                earlierRound[page] = roundBefore[page];
            }
            older[newer[page]] = older[page];
            newer[older[page]] = newer[page];
        }
        roundBefore[page] = lastRound[page];
        blocksBefore[page] = lastBlocks[page];
        lastRound[page] = round;
        lastBlocks[page] = 0;
        older[page] = older[head];
        newer[page] = head;
        newer[older[head]] = page;
        older[head] = page;
    }
}
