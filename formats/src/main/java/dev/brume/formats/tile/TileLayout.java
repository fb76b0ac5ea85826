package dev.brume.formats.tile;

import dev.brume.formats.Limits;

/**
 * How a map's tiles lie on the ground. Positions on the ground are in tile units from the top left: every tile's
 * bounding square is one unit a side. Orthogonal, isometric and oblique maps are square grids there; staggered and
 * hexagonal tiles interlock on flat ground.
 *
 * @param width tiles in a row
 * @param height tiles in a column
 * @param originX the column that the left tile had in the map's source, which may be negative
 * @param originY the row that the top tile had in the map's source
 * @param tilePixelWidth the width of a tile in its art
 * @param tilePixelHeight the height of a tile in its art
 * @param stagger how staggered and hexagonal tiles interlock
 * @param skewX on an oblique map, the pixels by which each row is shifted
 * @param skewY on an oblique map, the pixels by which each column is shifted
 */
public record TileLayout(
        Orientation orientation,
        int width,
        int height,
        int originX,
        int originY,
        int tilePixelWidth,
        int tilePixelHeight,
        Stagger stagger,
        int skewX,
        int skewY,
        DrawOrder drawOrder) {

    /** The shape of the grid, as in Tiled. */
    public enum Orientation {
        ORTHOGONAL,
        ISOMETRIC,
        OBLIQUE,
        STAGGERED,
        HEXAGONAL
    }

    /** The order in which tiles that overlap are drawn. */
    public enum DrawOrder {
        RIGHT_DOWN,
        RIGHT_UP,
        LEFT_DOWN,
        LEFT_UP
    }

    /**
     * Which lines of tiles are shifted by half a tile.
     *
     * @param columns whether columns are shifted down, rather than rows to the right
     * @param even whether the even lines are shifted, rather than the odd ones
     * @param hexSide the length in pixels of a hexagon's straight side; 0 gives diamonds
     */
    public record Stagger(boolean columns, boolean even, int hexSide) {
        /** Odd rows, with no straight side. */
        public static final Stagger DEFAULT = new Stagger(false, false, 0);
    }

    /** Checks the sizes. */
    public TileLayout {
        Limits.checkRange("the width in tiles", width, 1, Limits.MAX_TILES);
        Limits.checkRange("the height in tiles", height, 1, Limits.MAX_TILES);
        Limits.checkRange("a tile's width in pixels", tilePixelWidth, 1, 65_536);
        Limits.checkRange("a tile's height in pixels", tilePixelHeight, 1, 65_536);
        Limits.checkRange(
                "a hexagon's side", stagger.hexSide(), 0, stagger.columns() ? tilePixelWidth : tilePixelHeight);
    }

    /** Returns a plain square grid whose tiles are drawn {@code tilePixels} a side. */
    public static TileLayout orthogonal(int width, int height, int tilePixels) {
        return new TileLayout(
                Orientation.ORTHOGONAL,
                width,
                height,
                0,
                0,
                tilePixels,
                tilePixels,
                Stagger.DEFAULT,
                0,
                0,
                DrawOrder.RIGHT_DOWN);
    }

    /** Returns whether the tiles form a square grid on the ground, and so can have heights. */
    public boolean isSquareGrid() {
        return orientation != Orientation.STAGGERED && orientation != Orientation.HEXAGONAL;
    }

    /** Returns the extent of the ground along x, in tile units. */
    public double groundWidth() {
        return extent(width, height, stagger.columns());
    }

    /** Returns the extent of the ground along y, in tile units. */
    public double groundHeight() {
        return extent(height, width, !stagger.columns());
    }

    /** Returns the left edge of a tile's bounding square. */
    public double tileLeft(int x, int y) {
        return start(x, y, stagger.columns());
    }

    /** Returns the top edge of a tile's bounding square. */
    public double tileTop(int x, int y) {
        return start(y, x, !stagger.columns());
    }

    /** Returns how far along the ground's x a step of so many pixels of art goes, such as a layer's offset. */
    public double groundStepX(double pixelsRight, double pixelsDown) {
        return pixelsRight / tilePixelWidth + (orientation == Orientation.ISOMETRIC ? pixelsDown / tilePixelHeight : 0);
    }

    /** Returns how far along the ground's y a step of so many pixels of art goes. */
    public double groundStepY(double pixelsRight, double pixelsDown) {
        return pixelsDown / tilePixelHeight - (orientation == Orientation.ISOMETRIC ? pixelsRight / tilePixelWidth : 0);
    }

    /** Returns the tile under a point of the ground as {@code y * width + x}, or -1 if there is none. */
    public int tileAt(double groundX, double groundY) {
        if (isSquareGrid()) {
            return indexOf(Math.floor(groundX), Math.floor(groundY));
        }
        double across = stagger.columns() ? groundX : groundY;
        double along = stagger.columns() ? groundY : groundX;
        int line = (int) Math.floor(across / linePitch());
        // A line's pointed tips interlock with those of the line before it.
        double offCentre = Math.abs(along - shift(line) - Math.floor(along - shift(line)) - 0.5);
        if (across - line * linePitch() < 2 * offCentre * (1 - linePitch())) {
            line--;
        }
        double place = Math.floor(along - shift(line));
        return stagger.columns() ? indexOf(line, place) : indexOf(place, line);
    }

    private int indexOf(double x, double y) {
        return x >= 0 && x < width && y >= 0 && y < height ? ((int) y) * width + (int) x : -1;
    }

    private double extent(int tiles, int otherTiles, boolean interlocks) {
        if (isSquareGrid()) {
            return tiles;
        }
        return interlocks
                ? (tiles - 1) * linePitch() + 1
                : tiles + Math.max(shift(0), shift(Math.min(1, otherTiles - 1)));
    }

    private double start(int index, int otherIndex, boolean interlocks) {
        if (isSquareGrid()) {
            return index;
        }
        return interlocks ? index * linePitch() : index + shift(otherIndex);
    }

    /** Returns the distance between neighbouring staggered lines. */
    private double linePitch() {
        double side = orientation == Orientation.HEXAGONAL ? stagger.hexSide() : 0;
        return (1 + side / (stagger.columns() ? tilePixelWidth : tilePixelHeight)) / 2;
    }

    private double shift(int line) {
        return ((line & 1) == 0) == stagger.even() ? 0.5 : 0;
    }
}
