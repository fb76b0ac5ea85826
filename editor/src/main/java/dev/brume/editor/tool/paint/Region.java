package dev.brume.editor.tool.paint;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.MutableBitGrid;

/** Any set of a grid's cells, such as a selection or what a fill covers. Immutable. */
public final class Region {
    private final BitGrid cells;
    private final CellBox bounds;

    private Region(BitGrid cells, CellBox bounds) {
        this.cells = cells;
        this.bounds = bounds;
    }

    /** Cells given an 8x8 block at a time, in the bit order of {@link BitGrid}. */
    @FunctionalInterface
    public interface BlockSource {
        long block(int blockX, int blockY);
    }

    /** Says which cells are wanted. */
    @FunctionalInterface
    public interface CellTest {
        boolean test(int x, int y);

        /** Returns the wanted cells of an 8x8 block. */
        default long block(int blockX, int blockY) {
            long found = 0;
            for (int bit = 0; bit < 64; bit++) {
                found |= test(blockX * 8 + (bit & 7), blockY * 8 + (bit >> 3)) ? 1L << bit : 0;
            }
            return found;
        }
    }

    /** Returns the part of a box that is on a grid. */
    public static Region of(int gridWidth, int gridHeight, CellBox box) {
        return new Builder(gridWidth, gridHeight)
                .add(box, (blockX, blockY) -> -1L)
                .build();
    }

    public boolean contains(int x, int y) {
        return cells.get(x, y);
    }

    public long count() {
        return cells.count();
    }

    /** Returns the smallest box that holds it. */
    public CellBox bounds() {
        return bounds;
    }

    /** Returns its cells in an 8x8 block. */
    public long block(int blockX, int blockY) {
        return cells.block(blockX, blockY);
    }

    /** Returns whether it has any cell of a box. */
    public boolean touches(CellBox box) {
        return cells.anyIn(box.left(), box.top(), box.right(), box.bottom());
    }

    /** Returns whether it has every cell of a box. */
    public boolean covers(CellBox box) {
        for (int blockY = box.top() >> 3; blockY <= box.bottom() >> 3; blockY++) {
            for (int blockX = box.left() >> 3; blockX <= box.right() >> 3; blockX++) {
                if ((maskOf(box, blockX, blockY) & ~block(blockX, blockY)) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    public Region plus(Region other) {
        return builder()
                .add(bounds, this::block)
                .add(other.bounds, other::block)
                .build();
    }

    public Region minus(Region other) {
        return builder().add(bounds, (x, y) -> block(x, y) & ~other.block(x, y)).build();
    }

    /** Returns the same ground on a finer or coarser grid, as between tiles and fog cells. */
    public Region onGrid(int width, int height) {
        if (width == cells.width() && height == cells.height()) {
            return this;
        }
        double across = (double) cells.width() / width;
        double down = (double) cells.height() / height;
        CellTest under = (x, y) -> contains((int) ((x + 0.5) * across), (int) ((y + 0.5) * down));
        CellBox reach = new CellBox(
                (int) (bounds.left() / across), (int) (bounds.top() / down),
                (int) ((bounds.right() + 1) / across), (int) ((bounds.bottom() + 1) / down));
        return new Builder(width, height)
                .add(reach, (x, y) -> {
                    CellBox source = new CellBox(
                            (int) (x * 8 * across), (int) (y * 8 * down),
                            (int) ((x + 1) * 8 * across), (int) ((y + 1) * 8 * down));
                    return covers(source) ? -1L : touches(source) ? under.block(x, y) : 0;
                })
                .build();
    }

    private Builder builder() {
        return new Builder(cells.width(), cells.height());
    }

    private static long maskOf(CellBox box, int blockX, int blockY) {
        return Blocks.rectangle(blockX, blockY, box.left(), box.top(), box.right(), box.bottom());
    }

    /** Gathers cells, dropping those that are off the grid. It is not to be used after {@link #build}. */
    public static final class Builder {
        private final MutableBitGrid cells;
        private int left = Limits.MAX_CELLS;
        private int top = Limits.MAX_CELLS;
        private int right = -1;
        private int bottom = -1;

        public Builder(int gridWidth, int gridHeight) {
            cells = new MutableBitGrid(gridWidth, gridHeight);
        }

        /** Adds the cells of a source that lie in a box. */
        public Builder add(CellBox box, BlockSource source) {
            CellBox part = box.within(CellBox.at(0, 0, cells.width(), cells.height()));
            for (int blockY = part.top() >> 3; blockY <= part.bottom() >> 3; blockY++) {
                for (int blockX = part.left() >> 3; blockX <= part.right() >> 3; blockX++) {
                    addBlock(blockX, blockY, source.block(blockX, blockY) & maskOf(part, blockX, blockY));
                }
            }
            return this;
        }

        long block(int blockX, int blockY) {
            return cells.block(blockX, blockY);
        }

        /** Adds cells to a block, and returns those that are new. */
        long addBlock(int blockX, int blockY, long more) {
            long added = cells.setBlock(blockX, blockY, cells.block(blockX, blockY) | more);
            if (added != 0) {
                long byColumn = Blocks.transpose(added);
                left = Math.min(left, blockX * 8 + Long.numberOfTrailingZeros(byColumn) / 8);
                right = Math.max(right, blockX * 8 + 7 - Long.numberOfLeadingZeros(byColumn) / 8);
                top = Math.min(top, blockY * 8 + Long.numberOfTrailingZeros(added) / 8);
                bottom = Math.max(bottom, blockY * 8 + 7 - Long.numberOfLeadingZeros(added) / 8);
            }
            return added;
        }

        public Region build() {
            return new Region(cells, new CellBox(left, top, right, bottom));
        }
    }
}
