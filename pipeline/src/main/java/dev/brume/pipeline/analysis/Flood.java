package dev.brume.pipeline.analysis;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.MutableBitGrid;
import java.util.ArrayDeque;
import java.util.Queue;

/** The cells of some ground that are 4-connected to the seeds so far, found a block at a time. */
final class Flood {
    private final BitGrid ground;
    private final MutableBitGrid reached;
    private final Queue<Seeds> frontier = new ArrayDeque<>();

    private record Seeds(int blockX, int blockY, long cells) {}

    Flood(BitGrid ground) {
        this.ground = ground;
        reached = new MutableBitGrid(ground.width(), ground.height());
    }

    BitGrid reached() {
        return reached;
    }

    /** Returns whether flooding from a cell would reach anything new. */
    boolean isDry(int x, int y) {
        return ground.get(x, y) && !reached.get(x, y);
    }

    void from(int x, int y) {
        offer(x >> 3, y >> 3, Blocks.bit(x, y));
        for (Seeds next = frontier.poll(); next != null; next = frontier.poll()) {
            long gained = fill(next);
            offer(next.blockX - 1, next.blockY, (gained & Blocks.FIRST_COLUMN) << 7);
            offer(next.blockX + 1, next.blockY, (gained & Blocks.LAST_COLUMN) >>> 7);
            offer(next.blockX, next.blockY - 1, gained << 56);
            offer(next.blockX, next.blockY + 1, gained >>> 56);
        }
    }

    private void offer(int blockX, int blockY, long cells) {
        long fresh = cells & ground.block(blockX, blockY) & ~reached.block(blockX, blockY);
        if (fresh != 0) {
            frontier.add(new Seeds(blockX, blockY, fresh));
        }
    }

    private long fill(Seeds seeds) {
        long open = ground.block(seeds.blockX, seeds.blockY);
        long cells = seeds.cells | reached.block(seeds.blockX, seeds.blockY);
        for (long before = 0; before != cells; ) {
            before = cells;
            cells = Blocks.withNeighbours(cells) & open;
        }
        return reached.setBlock(seeds.blockX, seeds.blockY, cells);
    }
}
