package dev.brume.formats.prop;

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
}
