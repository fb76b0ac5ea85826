package dev.brume.pipeline.ldtk;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.TileLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Deals the tiles of one LDtk layer into sheets that each hold at most one tile a cell. LDtk lets tiles pile up, lie off
 * the grid and fade one by one; a sheet has one offset and one opacity. Tiles that overlap keep their order.
 */
final class TileStack {
    /** The numbers of a tile: x and y in the layer, x and y in the tileset, flips and alpha. */
    static final int STRIDE = 6;

    static final int FULL_ALPHA = 1000;
    static final int MAX_SHEETS = 128;

    private final TileLayout layout;
    private final int grid;
    private final List<Sheet> sheets = new ArrayList<>();
    private final Map<Long, Placed> topOfCell = new HashMap<>();
    private int reordered;
    private int lost;

    /** What the tiles of a sheet share. */
    record Look(int offsetX, int offsetY, int alpha) {}

    record Sheet(Look look, IntGrid.Builder tiles) {}

    private record Placed(int x, int y, int sheet, @Nullable Placed beneath) {}

    /** Starts a stack for a layer whose cells are {@code grid} pixels a side. */
    TileStack(TileLayout layout, int grid) {
        this.layout = layout;
        this.grid = grid;
    }

    /** Adds a tile, whose top left is at a pixel, above those added so far. */
    void add(int x, int y, int tile, int alpha) {
        // A tile that is larger than the map's grows up and right from the bottom left of its cell.
        int unit = layout.tilePixelWidth();
        int column = Math.max(0, Math.min(layout.width() - 1, Math.floorDiv(x + unit / 2, unit)));
        int row = Math.max(0, Math.min(layout.height() - 1, Math.floorDiv(y + grid + unit / 2, unit) - 1));
        Look look = new Look(x - column * unit, y + grid - (row + 1) * unit, alpha);
        int index = freeSheet(highestUnder(x, y) + 1, look, column, row);
        if (index < 0 && sheets.size() < MAX_SHEETS) {
            index = sheets.size();
            sheets.add(new Sheet(
                    look, IntGrid.zeros(layout.width(), layout.height()).edit()));
        } else if (index < 0) {
            index = freeSheet(0, look, column, row);
            index = index < 0 ? freeSheet(0, sheets.get(0).look(), column, row) : index;
            if (index < 0) {
                lost++;
                return;
            }
            reordered++;
        }
        sheets.get(index).tiles().set(column, row, tile);
        long cell = cell(Math.floorDiv(x, grid), Math.floorDiv(y, grid));
        topOfCell.put(cell, new Placed(x, y, index, topOfCell.get(cell)));
    }

    /** Returns the sheets from the bottom up. */
    List<Sheet> sheets() {
        return sheets;
    }

    /** Returns how many tiles lost their order, offset or opacity because the sheets ran out. */
    int reordered() {
        return reordered;
    }

    /** Returns how many found no room at all. */
    int lost() {
        return lost;
    }

    private int freeSheet(int from, Look look, int column, int row) {
        for (int index = from; index < sheets.size(); index++) {
            if (sheets.get(index).look().equals(look)
                    && sheets.get(index).tiles().get(column, row) == 0) {
                return index;
            }
        }
        return -1;
    }

    private int highestUnder(int x, int y) {
        int highest = -1;
        for (int row = Math.floorDiv(y - grid + 1, grid); row * grid < y + grid; row++) {
            for (int column = Math.floorDiv(x - grid + 1, grid); column * grid < x + grid; column++) {
                for (Placed other = topOfCell.get(cell(column, row)); other != null; other = other.beneath()) {
                    if (Math.abs(other.x() - x) < grid && Math.abs(other.y() - y) < grid) {
                        highest = Math.max(highest, other.sheet());
                    }
                }
            }
        }
        return highest;
    }

    private static long cell(int column, int row) {
        return row * 2L * Limits.MAX_TILES + column;
    }
}
