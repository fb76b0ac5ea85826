package dev.brume.editor.tool.terrain;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.paint.Cell;
import dev.brume.formats.tile.WangSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The eight places of a tile that terrain is marked on, clockwise from its top edge. All places of a map lie on one
 * lattice of half tiles, in which the middle of tile (x, y) is (2x + 1, 2y + 1).
 */
public final class Places {
    /** Places in a tile. */
    public static final int COUNT = 8;

    private static final List<Cell> IN_TILE = List.of(
            new Cell(1, 0),
            new Cell(2, 0),
            new Cell(2, 1),
            new Cell(2, 2),
            new Cell(1, 2),
            new Cell(0, 2),
            new Cell(0, 1),
            new Cell(0, 0));

    private Places() {}

    /** Returns whether a kind of set uses a place. */
    public static boolean isUsed(WangSet.Kind kind, int place) {
        return kind == WangSet.Kind.MIXED || (kind == WangSet.Kind.CORNER) == (place % 2 == 1);
    }

    /** Returns whether a kind of set uses a point of the lattice. */
    static boolean isUsed(WangSet.Kind kind, Cell point) {
        int odd = (point.x() & 1) + (point.y() & 1);
        return odd < 2 && isUsed(kind, odd == 0 ? 1 : 0);
    }

    /** Returns where a place is in its tile, from 0 to 2 along each side. */
    public static Cell inTile(int place) {
        return IN_TILE.get(place);
    }

    /** Returns the place, of those that a kind of set uses, nearest to a point given from 0 to 1 across a tile. */
    public static int nearest(WangSet.Kind kind, double x, double y) {
        return IntStream.range(0, COUNT)
                .filter(place -> isUsed(kind, place))
                .boxed()
                .min(Comparator.comparingDouble(place ->
                        Math.hypot(inTile(place).x() - 2 * x, inTile(place).y() - 2 * y)))
                .orElseThrow();
    }

    /** Returns a tile's place on the lattice. */
    static Cell point(Cell tile, int place) {
        return new Cell(
                2 * tile.x() + inTile(place).x(), 2 * tile.y() + inTile(place).y());
    }

    /** Returns which of a tile's places a point of the lattice is, or -1 for its middle. */
    static int placeOf(Cell point, Cell tile) {
        return IN_TILE.indexOf(new Cell(point.x() - 2 * tile.x(), point.y() - 2 * tile.y()));
    }

    /** Returns the tiles that share a point of the lattice. */
    static List<Cell> tilesAt(Cell point) {
        List<Cell> tiles = new ArrayList<>(4);
        for (int y = (point.y() - 1) >> 1; y <= point.y() >> 1; y++) {
            for (int x = (point.x() - 1) >> 1; x <= point.x() >> 1; x++) {
                tiles.add(new Cell(x, y));
            }
        }
        return tiles;
    }

    /** Returns where a place goes when its tile is flipped or turned. */
    static int reflected(int place, Reflection reflection) {
        return IN_TILE.indexOf(inTile(place).reflected(reflection, 3, 3));
    }
}
