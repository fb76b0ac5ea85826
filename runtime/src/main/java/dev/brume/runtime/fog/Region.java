package dev.brume.runtime.fog;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;
import dev.brume.runtime.block.CellsVisitor;
import dev.brume.runtime.block.Disc;
import dev.brume.runtime.block.Pages;

/**
 * Some cells to reveal or hide. What lies off the map is ignored. A region can be kept, used again and shared between
 * threads. Coordinates may be up to a million cells from the origin.
 */
public abstract sealed class Region permits Region.Round, Region.Box, Region.Area, Region.Cells, Polygon {
    private static final int FAR = 1 << 20;
    private static final Region WHOLE_MAP = rectangle(0, 0, Limits.MAX_CELLS, Limits.MAX_CELLS);

    /** Bounds in cells, all inclusive. */
    final int left;

    final int top;
    final int right;
    final int bottom;

    Region(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    /** Returns the cells that a flying viewer of this radius would have in range. */
    public static Region disc(int x, int y, int radius) {
        return new Round(checkCoordinate("x", x), checkCoordinate("y", y), Limits.checkRange("radius", radius, 0, FAR));
    }

    /** Returns a rectangle of cells, from its top left one. */
    public static Region rectangle(int x, int y, int width, int height) {
        return new Box(
                checkCoordinate("x", x),
                checkCoordinate("y", y),
                x + Limits.checkRange("width", width, 0, FAR) - 1,
                y + Limits.checkRange("height", height, 0, FAR) - 1);
    }

    /**
     * Returns the cells whose centres lie in a polygon, by the even-odd rule. Polygons that share an edge share no cell
     * and leave none out.
     *
     * @param corners x and y of three or more points; point (x, y) is the top left corner of cell (x, y)
     */
    public static Region polygon(int... corners) {
        return Polygon.through(corners);
    }

    /** Returns an area that the designer painted and named. Using it on a level without that area throws. */
    public static Region area(String name) {
        return new Area(name);
    }

    /** Returns the cells that are set in a grid when the region is used, such as those that an ally has explored. */
    public static Region of(BitGrid cells) {
        return new Cells(cells);
    }

    /** Returns every cell. */
    public static Region wholeMap() {
        return WHOLE_MAP;
    }

    static int checkCoordinate(String name, int value) {
        return Limits.checkRange(name, value, -FAR, FAR);
    }

    /** Returns the region's cells in a block that overlaps its bounds. */
    abstract long block(int blockX, int blockY);

    boolean mayTouchPage(int pageX, int pageY) {
        return true;
    }

    /** Returns what this region means on a map. */
    Region on(LiveLayers layers) {
        return this;
    }

    /** Visits the region's cells that lie on a grid. */
    final void forEachBlock(BitGrid map, CellsVisitor visitor) {
        int lastX = Math.min(right, map.width() - 1) >> 3;
        int lastY = Math.min(bottom, map.height() - 1) >> 3;
        for (int pageY = Math.max(top, 0) >> 6; pageY <= lastY >> 3; pageY++) {
            for (int pageX = Math.max(left, 0) >> 6; pageX <= lastX >> 3; pageX++) {
                long slots = mayTouchPage(pageX, pageY)
                        ? Blocks.rectangle(pageX, pageY, left >> 3, top >> 3, lastX, lastY)
                        : 0;
                for (; slots != 0; slots &= slots - 1) {
                    int blockX = Pages.firstBlockX(pageX, slots);
                    int blockY = Pages.firstBlockY(pageY, slots);
                    long cells = block(blockX, blockY) & map.cellsOnGrid(blockX, blockY);
                    if (cells != 0) {
                        visitor.visit(blockX, blockY, cells);
                    }
                }
            }
        }
    }

    static final class Round extends Region {
        final int x;
        final int y;
        final int radius;

        Round(int x, int y, int radius) {
            super(x - radius, y - radius, x + radius, y + radius);
            this.x = x;
            this.y = y;
            this.radius = radius;
        }

        @Override
        long block(int blockX, int blockY) {
            return radius <= Disc.MAX_CACHED_RADIUS
                    ? Disc.squares(radius)[
                            Disc.squareAt(x, y, radius)
                                    + (blockY - (top >> 3)) * Disc.side(radius)
                                    + blockX
                                    - (left >> 3)]
                    : Disc.block(x, y, radius, blockX, blockY);
        }
    }

    static final class Box extends Region {
        Box(int left, int top, int right, int bottom) {
            super(left, top, right, bottom);
        }

        @Override
        long block(int blockX, int blockY) {
            return Blocks.rectangle(blockX, blockY, left, top, right, bottom);
        }
    }

    static final class Cells extends Region {
        private final BitGrid cells;

        Cells(BitGrid cells) {
            super(0, 0, cells.width() - 1, cells.height() - 1);
            this.cells = cells;
        }

        @Override
        long block(int blockX, int blockY) {
            return cells.block(blockX, blockY);
        }

        @Override
        boolean mayTouchPage(int pageX, int pageY) {
            return !cells.isPageClear(pageX, pageY);
        }
    }

    /** Only a name: it has no cells until it is put on a map. */
    static final class Area extends Region {
        private final String name;

        Area(String name) {
            super(0, 0, -1, -1);
            this.name = name;
        }

        @Override
        long block(int blockX, int blockY) {
            return 0;
        }

        @Override
        Region on(LiveLayers layers) {
            return new Cells(layers.area(name));
        }
    }
}
