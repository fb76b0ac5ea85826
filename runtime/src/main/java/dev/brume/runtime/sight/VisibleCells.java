package dev.brume.runtime.sight;

import dev.brume.formats.grid.Blocks;
import dev.brume.runtime.block.Disc;
import java.util.Arrays;

/** The cells that one eye sees: a square of blocks around it. Cast into the same one again to allocate nothing. */
public final class VisibleCells {
    private static final long[] NOTHING = {};

    int blockX;
    int blockY;
    int side;

    /** The square's blocks row by row, from {@link #first}: either {@link #own}, or shared discs that are never written. */
    private long[] blocks = NOTHING;

    private int first;
    private long[] own = NOTHING;

    /** If the square is at most 8x8 blocks, which of them hold any cell and which all, once that has been worked out. */
    private long touched;

    private long whole;
    private boolean summarised;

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
        return (block(x >> 3, y >> 3) & Blocks.bit(x, y)) != 0;
    }

    /** Returns the seen cells of any block, as {@code BitGrid} lays them out. */
    public long block(int atX, int atY) {
        return spans(atX, atY) ? blocks[first + (atY - blockY) * side + atX - blockX] : 0;
    }

    /** Returns how many cells are seen. */
    public int count() {
        int count = 0;
        for (int i = 0; i < side * side; i++) {
            count += Long.bitCount(blocks[first + i]);
        }
        return count;
    }

    /** Visits the seen cells row by row, from the top left. */
    public void forEach(Visitor visitor) {
        for (int y = blockY * 8; y < (blockY + side) * 8; y++) {
            for (int atX = blockX; atX < blockX + side; atX++) {
                for (long cells = block(atX, y >> 3) >>> ((y & 7) * 8) & 0xFF; cells != 0; cells &= cells - 1) {
                    visitor.visit(atX * 8 + Long.numberOfTrailingZeros(cells), y);
                }
            }
        }
    }

    /** Forgets every cell. */
    public void clear() {
        side = 0;
        summarised = false;
    }

    /** Makes room to hold what an eye of this radius sees, so that {@link Coverage#replace} does not allocate. */
    public void reserve(int radius) {
        int needed = Disc.side(radius) * Disc.side(radius);
        if (own.length < needed) {
            boolean inUse = blocks == own;
            own = Arrays.copyOf(own, needed);
            blocks = inUse ? own : blocks;
        }
    }

    boolean spans(int atX, int atY) {
        return ((atX - blockX) | (blockX + side - 1 - atX) | (atY - blockY) | (blockY + side - 1 - atY)) >= 0;
    }

    long touchedBlocks() {
        summarise();
        return touched;
    }

    /** Returns, with no branch, a block of a small square by its slot, or 0 if the slot is not a touched one. */
    long touchedBlock(int slot) {
        int isTouched = -((int) (touched >>> slot) & 1 & ~(slot >> 31));
        return blocks[first + (((slot >> 3) * side + (slot & 7)) & isTouched)] & isTouched;
    }

    /** Returns the blocks that are seen whole, but none of a square that is too large for one word. */
    long wholeBlocks() {
        summarise();
        return whole;
    }

    /** Puts the square around an eye, leaving its contents undefined. */
    void frame(int x, int y, int radius) {
        blockX = (x - radius) >> 3;
        blockY = (y - radius) >> 3;
        side = Disc.side(radius);
        summarised = false;
    }

    void fillWithDisc(int x, int y, int radius) {
        if (radius <= Disc.MAX_CACHED_RADIUS) {
            use(Disc.squares(radius), Disc.squareAt(x, y, radius));
            touched = blocks[first + side * side + Disc.TOUCHED];
            whole = blocks[first + side * side + Disc.WHOLE];
            summarised = true;
        } else {
            Disc.draw(x, y, radius, useOwn(side * side), 0);
        }
    }

    /** Returns clear blocks, with the spare rows that {@link Lines#drain} needs. */
    long[] blank() {
        Arrays.fill(useOwn(side * (side + 8)), 0, side * side, 0);
        return own;
    }

    /** Returns the blocks, copied first if they are shared. */
    long[] writable() {
        if (blocks != own) {
            copy(blocks, first);
        }
        summarised = false;
        return own;
    }

    void copyFrom(VisibleCells other) {
        blockX = other.blockX;
        blockY = other.blockY;
        side = other.side;
        touched = other.touchedBlocks();
        whole = other.whole;
        summarised = true;
        if (other.blocks == other.own) {
            copy(other.own, 0);
        } else {
            use(other.blocks, other.first);
        }
    }

    private void summarise() {
        if (!summarised) {
            touched = 0;
            whole = 0;
            // One flat loop, since entering a short loop costs more than running it.
            for (int i = 0, slot = 0, column = 0; side <= 8 && i < side * side; i++) {
                touched |= Blocks.oneIfAny(blocks[first + i]) << (slot + column);
                whole |= (Blocks.oneIfAny(~blocks[first + i]) ^ 1) << (slot + column);
                if (++column == side) {
                    column = 0;
                    slot += 8;
                }
            }
            summarised = true;
        }
    }

    private void copy(long[] source, int from) {
        System.arraycopy(source, from, useOwn(side * side), 0, side * side);
    }

    private long[] useOwn(int length) {
        if (own.length < length) {
            own = new long[length];
        }
        use(own, 0);
        return own;
    }

    private void use(long[] array, int from) {
        // Storing a reference is costly under most collectors, even when it is the same one.
        if (blocks != array) {
            blocks = array;
        }
        first = from;
    }
}
