package dev.brume.editor.tool.paint;

import dev.brume.formats.grid.Blocks;
import dev.brume.formats.tile.TileLayout;
import java.util.ArrayDeque;
import java.util.List;

/** Finds the cells that are joined to one cell by their sides. */
final class Flood {
    private final Region.Builder found;
    private final Region.BlockSource open;
    private final ArrayDeque<Seed> seeds = new ArrayDeque<>();

    private record Seed(int blockX, int blockY, long cells) {}

    private Flood(int width, int height, Region.BlockSource open) {
        this.found = new Region.Builder(width, height);
        this.open = open;
    }

    /** Spreads over the open cells of a square grid an 8x8 block at a time, so that it holds only a front of blocks. */
    static Region from(Cell start, int width, int height, Region.BlockSource open) {
        Flood flood = new Flood(width, height, (x, y) -> {
            long onGrid = Blocks.rectangle(x, y, 0, 0, width - 1, height - 1);
            return onGrid == 0 ? 0 : onGrid & open.block(x, y);
        });
        flood.sow(start.x() >> 3, start.y() >> 3, Blocks.bit(start.x(), start.y()));
        while (!flood.seeds.isEmpty()) {
            flood.grow(flood.seeds.remove());
        }
        return flood.found.build();
    }

    /** Spreads over staggered or hexagonal tiles, whose neighbours depend on their line. */
    static Region overInterlocking(Cell start, TileLayout layout, Region.CellTest open) {
        Region.Builder found = new Region.Builder(layout.width(), layout.height());
        ArrayDeque<Cell> front = new ArrayDeque<>(List.of(start));
        while (!front.isEmpty()) {
            Cell cell = front.remove();
            if (cell.x() >= 0
                    && cell.y() >= 0
                    && open.test(cell.x(), cell.y())
                    && found.addBlock(cell.x() >> 3, cell.y() >> 3, Blocks.bit(cell.x(), cell.y())) != 0) {
                for (int i = 0; i < 9; i++) {
                    Cell next = new Cell(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1);
                    if (shareASide(cell, next, layout)) {
                        front.add(next);
                    }
                }
            }
        }
        return found.build();
    }

    private static boolean shareASide(Cell one, Cell other, TileLayout layout) {
        double apart = Math.abs(
                layout.stagger().columns()
                        ? layout.tileTop(one.x(), one.y()) - layout.tileTop(other.x(), other.y())
                        : layout.tileLeft(one.x(), one.y()) - layout.tileLeft(other.x(), other.y()));
        return apart == 0.5 || (apart == 1 && layout.orientation() == TileLayout.Orientation.HEXAGONAL);
    }

    private void sow(int blockX, int blockY, long cells) {
        if ((cells & ~found.block(blockX, blockY)) != 0) {
            seeds.add(new Seed(blockX, blockY, cells));
        }
    }

    private void grow(Seed seed) {
        int x = seed.blockX();
        int y = seed.blockY();
        long cells = seed.cells() & ~found.block(x, y);
        long allowed = cells == 0 ? 0 : open.block(x, y);
        cells &= allowed;
        for (long before = 0; cells != before; cells = widened(cells) & allowed) {
            before = cells;
        }
        found.addBlock(x, y, cells);
        sow(x - 1, y, (cells & Blocks.FIRST_COLUMN) << 7);
        sow(x + 1, y, (cells & Blocks.LAST_COLUMN) >>> 7);
        sow(x, y - 1, cells << 56);
        sow(x, y + 1, cells >>> 56);
    }

    /** Returns some cells of a block with those beside, above and below them. */
    private static long widened(long cells) {
        return cells
                | cells << 8
                | cells >>> 8
                | (cells & ~Blocks.LAST_COLUMN) << 1
                | (cells & ~Blocks.FIRST_COLUMN) >>> 1;
    }
}
