package dev.brume.runtime.fog;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.runtime.block.BlockVisitor;
import dev.brume.runtime.block.ChangeLog;
import dev.brume.runtime.block.Disc;
import dev.brume.runtime.block.Pages;

/** A team's visible and explored grids, with the log of their changes that feeds masks, events, deltas and the hash. */
final class TeamGrids {
    final MutableBitGrid visible;
    final MutableBitGrid explored;
    final ChangeLog log;

    private final BitGrid shrouded;
    private final Pages pages;
    private final long[] pageHashes;
    private long hash;
    private int hashedRound = 1;

    TeamGrids(BitGrid shrouded, Pages pages) {
        this.shrouded = shrouded;
        this.pages = pages;
        visible = new MutableBitGrid(shrouded.width(), shrouded.height());
        explored = new MutableBitGrid(shrouded.width(), shrouded.height());
        log = new ChangeLog(pages);
        pageHashes = new long[pages.count()];
    }

    /** Sets what is in sight in a block, and explores it. */
    void see(int blockX, int blockY, long cells) {
        long allowed = ~shrouded.block(blockX, blockY);
        set(blockX, blockY, cells & allowed, (explored.block(blockX, blockY) | cells) & allowed);
    }

    void set(int blockX, int blockY, long visibleCells, long exploredCells) {
        if ((visible.setBlock(blockX, blockY, visibleCells) | explored.setBlock(blockX, blockY, exploredCells)) != 0) {
            log.mark(blockX, blockY);
        }
    }

    void explore(Region region) {
        if (!(region instanceof Region.Round disc)
                || disc.radius > Disc.MAX_CACHED_RADIUS
                || (shrouded.count() != 0 && shrouded.anyIn(disc.left, disc.top, disc.right, disc.bottom))) {
            region.forEachBlock(explored, this::explore);
            return;
        }
        long[] blocks = Disc.paddedSquares(disc.radius);
        int stride = Disc.side(disc.radius) + Disc.PADDING;
        int blockX = disc.left >> 3;
        int blockY = disc.top >> 3;
        int first = Disc.paddedSquareAt(disc.x, disc.y, disc.radius) - blockY * stride - blockX;
        int lastX = Math.min(disc.right, explored.width() - 1) >> 3;
        int lastY = Math.min(disc.bottom, explored.height() - 1) >> 3;
        for (int pageY = Math.max(blockY >> 3, 0); pageY * 8 <= lastY; pageY++) {
            int top = Math.max(blockY, pageY * 8);
            int lastRow = Math.min(lastY - pageY * 8, 7);
            for (int pageX = Math.max(blockX >> 3, 0); pageX * 8 <= lastX; pageX++) {
                long changed = explored.addRows(
                                pageX, pageY, top & 7, lastRow, blocks, first + top * stride + pageX * 8, stride)
                        & Blocks.rectangle(pageX, pageY, blockX, blockY, lastX, lastY);
                if (changed != 0) {
                    log.markInPage(pages.at(pageX, pageY), changed);
                }
            }
        }
    }

    void explore(int blockX, int blockY, long cells) {
        long known = explored.block(blockX, blockY) | (cells & ~shrouded.block(blockX, blockY));
        if (explored.setBlock(blockX, blockY, known) != 0) {
            log.mark(blockX, blockY);
        }
    }

    void forget(int blockX, int blockY, long cells) {
        set(blockX, blockY, visible.block(blockX, blockY) & ~cells, explored.block(blockX, blockY) & ~cells);
    }

    /** Refuses stored blocks that break the rule that whatever is visible is explored. */
    static void checkExplored(int blockX, int blockY, long visibleCells, long exploredCells) {
        if ((visibleCells & ~exploredCells) != 0) {
            throw new IllegalArgumentException(
                    "block (" + blockX + ", " + blockY + ") has cells that are visible but not explored");
        }
    }

    /** Visits every block in which anything is explored, and so every block in which anything is visible. */
    void forEachKnownBlock(BlockVisitor visitor) {
        Region.of(explored).forEachBlock(explored, (x, y, cells) -> visitor.visit(x, y));
    }

    void clear() {
        forEachKnownBlock((x, y) -> set(x, y, 0, 0));
    }

    /** Hashes again only the pages that changed since the last call. */
    long hash() {
        for (int page = log.firstPageSince(hashedRound);
                page != ChangeLog.NONE;
                page = log.nextPageSince(page, hashedRound)) {
            hash -= pageHashes[page];
            pageHashes[page] = hashOfPage(pages.x(page), pages.y(page));
            hash += pageHashes[page];
        }
        hashedRound = log.round();
        return hash;
    }

    private long hashOfPage(int pageX, int pageY) {
        long sum = 0;
        for (int y = pageY * 8; y < pageY * 8 + 8; y++) {
            for (int x = pageX * 8; x < pageX * 8 + 8; x++) {
                sum += StateHash.ofBlock(0, x, y, visible.block(x, y))
                        + StateHash.ofBlock(1, x, y, explored.block(x, y));
            }
        }
        return sum;
    }
}
