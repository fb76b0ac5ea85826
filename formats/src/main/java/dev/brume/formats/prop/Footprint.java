package dev.brume.formats.prop;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.Blocks;
import java.util.ArrayList;
import java.util.List;

/**
 * The fog cells that a prop affects, by 8x8 block. While switchable props are on, a level's {@code opaque} is its baked
 * layer with their opaque cells added, and its {@code solid} is its baked layer with their solid cells added and then
 * their walkable cells taken away.
 *
 * @param blocks sorted by row and then column, each at most once
 */
public record Footprint(List<Block> blocks) {
    /** No cells. */
    public static final Footprint EMPTY = new Footprint(List.of());

    /** The cells of block (x, y) that the prop makes opaque, solid and walkable. */
    public record Block(int x, int y, long opaque, long solid, long walkable) {}

    /** Copies the list. */
    public Footprint {
        blocks = List.copyOf(blocks);
    }

    /** Returns a rectangle of cells, from its top left one, as for a building that a game puts up. */
    public static Footprint rectangle(int x, int y, int width, int height, boolean opaque, boolean solid) {
        Limits.checkRange("x", x, 0, Limits.MAX_CELLS - 1);
        Limits.checkRange("y", y, 0, Limits.MAX_CELLS - 1);
        int right = x + Limits.checkRange("width", width, 1, Limits.MAX_CELLS - x) - 1;
        int bottom = y + Limits.checkRange("height", height, 1, Limits.MAX_CELLS - y) - 1;
        List<Block> blocks = new ArrayList<>();
        for (int blockY = y >> 3; blockY <= bottom >> 3; blockY++) {
            for (int blockX = x >> 3; blockX <= right >> 3; blockX++) {
                long cells = Blocks.rectangle(blockX, blockY, x, y, right, bottom);
                blocks.add(new Block(blockX, blockY, opaque ? cells : 0, solid ? cells : 0, 0));
            }
        }
        return new Footprint(blocks);
    }
}
