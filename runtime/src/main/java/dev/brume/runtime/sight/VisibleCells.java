package dev.brume.runtime.sight;

import dev.brume.runtime.block.Disc;
import java.util.Arrays;

/** The cells that one eye sees: a square of blocks around it. Cast into the same one again to allocate nothing. */
public final class VisibleCells {
    private static final long[] NOTHING = {};

    int blockX;
    int blockY;
    int side;

    /** The square's blocks row by row: either {@link #own}, or a shared disc that must not be written. */
    long[] blocks = NOTHING;

    private long[] own = NOTHING;

    /** Receives a cell. */
    @FunctionalInterface
    public interface Visitor {
        /** Called once for each cell. */
        void visit(int x, int y);
    }

    /** Creates a result that holds no cell. */
    public VisibleCells() {}

    /** Returns whether a cell is seen. */
    public boolean contains(int x, int y) {
        return (block(x >> 3, y >> 3) >>> ((y & 7) << 3 | (x & 7)) & 1) != 0;
    }

    /** Returns the seen cells of any block, as {@code BitGrid} lays them out. */
    public long block(int atX, int atY) {
        return spans(atX, atY) ? blocks[(atY - blockY) * side + atX - blockX] : 0;
    }

    /** Returns how many cells are seen. */
    public int count() {
        int count = 0;
        for (int i = 0; i < side * side; i++) {
            count += Long.bitCount(blocks[i]);
        }
        return count;
    }

    /** Visits the seen cells row by row, from the top left. */
    public void forEach(Visitor visitor) {
        for (int row = 0; row < side * 8; row++) {
            for (int column = 0; column < side; column++) {
                long cells = blocks[(row >> 3) * side + column] >>> ((row & 7) * 8) & 0xFF;
                for (; cells != 0; cells &= cells - 1) {
                    visitor.visit((blockX + column) * 8 + Long.numberOfTrailingZeros(cells), blockY * 8 + row);
                }
            }
        }
    }

    /** Forgets every cell. */
    public void clear() {
        side = 0;
    }

    boolean spans(int atX, int atY) {
        return atX >= blockX && atX < blockX + side && atY >= blockY && atY < blockY + side;
    }

    /** Puts the square around an eye, leaving its contents undefined. */
    void frame(int x, int y, int radius) {
        blockX = (x - radius) >> 3;
        blockY = (y - radius) >> 3;
        side = Disc.side(radius);
    }

    void fillWithDisc(int x, int y, int radius) {
        if (radius <= Disc.MAX_CACHED_RADIUS) {
            blocks = Disc.square(x, y, radius);
        } else {
            Disc.draw(x, y, radius, useOwn());
        }
    }

    long[] blank() {
        Arrays.fill(useOwn(), 0, side * side, 0);
        return own;
    }

    /** Returns the blocks, copied first if they are shared. */
    long[] writable() {
        if (blocks != own) {
            long[] shared = blocks;
            System.arraycopy(shared, 0, useOwn(), 0, side * side);
        }
        return own;
    }

    void copyFrom(VisibleCells other) {
        blockX = other.blockX;
        blockY = other.blockY;
        side = other.side;
        if (other.blocks == other.own) {
            System.arraycopy(other.blocks, 0, useOwn(), 0, side * side);
        } else {
            blocks = other.blocks;
        }
    }

    /** Makes room for the result of any cast of this radius, so that no later one allocates. */
    public void reserve(int radius) {
        int needed = Disc.side(radius) * Disc.side(radius);
        if (own.length < needed) {
            boolean inUse = blocks == own;
            own = Arrays.copyOf(own, needed);
            blocks = inUse ? own : blocks;
        }
    }

    private long[] useOwn() {
        if (own.length < side * side) {
            own = new long[side * side];
        }
        // Storing a reference is costly under most collectors, even when it is the same one.
        if (blocks != own) {
            blocks = own;
        }
        return own;
    }
}
