package dev.brume.runtime.fog;

import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.runtime.block.BlockSet;
import dev.brume.runtime.block.BlockVisitor;
import java.util.ArrayList;
import java.util.List;

/** What scripts show to a team and black out for it, and the two grids that all of that adds up to. */
final class Reveals {
    final MutableBitGrid shown;
    final MutableBitGrid blackedOut;

    /** The reveal that never ends is first. */
    private final List<Reveal> all = new ArrayList<>();

    private final BlockSet changed;
    private final BlockVisitor addSurvivor = this::addSurvivor;
    private Reveal survivor;
    private int firstEnding = Reveal.FOR_GOOD;
    private long hash;

    Reveals(int width, int height, BlockSet changed) {
        shown = new MutableBitGrid(width, height);
        blackedOut = new MutableBitGrid(width, height);
        this.changed = changed;
        survivor = new Reveal(false, Reveal.FOR_GOOD, 0, 0, new MutableBitGrid(width, height));
        all.add(survivor);
    }

    List<Reveal> all() {
        return all;
    }

    long hash() {
        return hash;
    }

    void add(Region region, boolean blacksOut, int lastTick) {
        int left = Math.max(region.left, 0) & ~7;
        int top = Math.max(region.top, 0) & ~7;
        int width = Math.min(region.right + 1, shown.width()) - left;
        int height = Math.min(region.bottom + 1, shown.height()) - top;
        if (width > 0 && height > 0) {
            Reveal reveal = lastTick == Reveal.FOR_GOOD && !blacksOut
                    ? all.get(0)
                    : start(new Reveal(blacksOut, lastTick, left >> 3, top >> 3, new MutableBitGrid(width, height)));
            region.forEachBlock(shown, (x, y, cells) -> include(reveal, x, y, cells));
        }
    }

    /** Takes some cells out of every reveal. Blackouts stay. */
    void hide(Region region) {
        region.forEachBlock(shown, (x, y, cells) -> {
            if (shown.setBlock(x, y, shown.block(x, y) & ~cells) != 0) {
                changed.add(x, y);
                for (int i = 0; i < all.size(); i++) {
                    if (!all.get(i).blacksOut) {
                        write(all.get(i), x, y, all.get(i).block(x, y) & ~cells);
                    }
                }
            }
        });
    }

    /** Ends those whose last tick was before this one: their blocks are cleared, and the others drawn there again. */
    void expire(int tick) {
        if (tick <= firstEnding) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).lastTick < tick) {
                end(all.get(i));
            } else {
                all.set(kept++, all.get(i));
            }
        }
        while (all.size() > kept) {
            all.remove(all.size() - 1);
        }
        firstEnding = Reveal.FOR_GOOD;
        for (int i = 0; i < kept; i++) {
            survivor = all.get(i);
            firstEnding = Math.min(firstEnding, survivor.lastTick);
            changed.forEachWithin(
                    survivor.blockX, survivor.blockY, survivor.lastBlockX(), survivor.lastBlockY(), addSurvivor);
        }
    }

    /** Puts saved reveals, the first of which never ends, in place of all these. */
    void restore(List<Reveal> saved) {
        while (!all.isEmpty()) {
            end(all.remove(all.size() - 1));
        }
        for (Reveal source : saved) {
            MutableBitGrid blank = new MutableBitGrid(source.cells.width(), source.cells.height());
            Reveal reveal = start(new Reveal(source.blacksOut, source.lastTick, source.blockX, source.blockY, blank));
            Region.of(source.cells)
                    .forEachBlock(blank, (x, y, cells) -> include(reveal, x + source.blockX, y + source.blockY, cells));
        }
    }

    private Reveal start(Reveal reveal) {
        all.add(reveal);
        firstEnding = Math.min(firstEnding, reveal.lastTick);
        return reveal;
    }

    private void include(Reveal reveal, int x, int y, long cells) {
        write(reveal, x, y, reveal.block(x, y) | cells);
        MutableBitGrid sum = sumOf(reveal);
        if (sum.setBlock(x, y, sum.block(x, y) | cells) != 0) {
            changed.add(x, y);
        }
    }

    private void write(Reveal reveal, int x, int y, long cells) {
        hash -= reveal.hash(x, y);
        reveal.setBlock(x, y, cells);
        hash += reveal.hash(x, y);
    }

    private void end(Reveal ended) {
        for (int y = ended.blockY; y <= ended.lastBlockY(); y++) {
            for (int x = ended.blockX; x <= ended.lastBlockX(); x++) {
                if (ended.block(x, y) != 0) {
                    hash -= ended.hash(x, y);
                    sumOf(ended).setBlock(x, y, 0);
                    changed.add(x, y);
                }
            }
        }
    }

    private void addSurvivor(int x, int y) {
        MutableBitGrid sum = sumOf(survivor);
        sum.setBlock(x, y, sum.block(x, y) | survivor.block(x, y));
    }

    private MutableBitGrid sumOf(Reveal reveal) {
        return reveal.blacksOut ? blackedOut : shown;
    }
}
