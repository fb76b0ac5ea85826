package dev.brume.runtime.fog;

import dev.brume.formats.grid.MutableBitGrid;

/** Cells that a script shows or blacks out until some tick. Its grid covers only the blocks that it needs. */
final class Reveal {
    static final int FOR_GOOD = Integer.MAX_VALUE;

    final boolean blacksOut;
    final int lastTick;
    final int blockX;
    final int blockY;
    final MutableBitGrid cells;

    Reveal(boolean blacksOut, int lastTick, int blockX, int blockY, MutableBitGrid cells) {
        this.blacksOut = blacksOut;
        this.lastTick = lastTick;
        this.blockX = blockX;
        this.blockY = blockY;
        this.cells = cells;
    }

    boolean isForGoodOver(int width, int height) {
        return !blacksOut && lastTick == FOR_GOOD && cells.width() == width && cells.height() == height;
    }

    int lastBlockX() {
        return blockX + cells.blocksWide() - 1;
    }

    int lastBlockY() {
        return blockY + cells.blocksHigh() - 1;
    }

    long block(int x, int y) {
        return cells.block(x - blockX, y - blockY);
    }

    void setBlock(int x, int y, long value) {
        cells.setBlock(x - blockX, y - blockY, value);
    }

    /** Returns what a block of this reveal adds to the state hash. */
    long hash(int x, int y) {
        return StateHash.ofBlock(2L * lastTick + (blacksOut ? 1 : 0), x, y, block(x, y));
    }
}
