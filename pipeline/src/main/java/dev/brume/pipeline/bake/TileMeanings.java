package dev.brume.pipeline.bake;

import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import java.util.Arrays;
import java.util.List;

/** What each tile means for fog, in the bits of {@link ChunkCells}. Paged, since tile numbers may be far apart. */
final class TileMeanings {
    private static final int PAGE = 4096;
    private static final byte[] NOTHING = new byte[PAGE];

    private byte[][] pages = new byte[0][];

    TileMeanings(List<Tileset> tilesets) {
        for (Tileset tileset : tilesets) {
            for (int index : tileset.tiles().keySet()) {
                int number = tileset.firstTile() + index;
                Tileset holder = Tileset.holding(tilesets, number);
                int meaning = holder == null ? 0 : meaningOf(holder.tile(holder.indexOf(number)));
                if (meaning != 0) {
                    ownPage(number / PAGE)[number % PAGE] = (byte) meaning;
                }
            }
        }
    }

    /** Returns the meaning of a {@link TileRef}. */
    int of(int tile) {
        int number = TileRef.number(tile);
        return number / PAGE < pages.length ? pages[number / PAGE][number % PAGE] : 0;
    }

    /** Returns whether no tile means anything. */
    boolean isEmpty() {
        return pages.length == 0;
    }

    boolean sameAs(TileMeanings other) {
        return Arrays.deepEquals(pages, other.pages);
    }

    private byte[] ownPage(int page) {
        int known = pages.length;
        if (page >= known) {
            pages = Arrays.copyOf(pages, page + 1);
            Arrays.fill(pages, known, page + 1, NOTHING);
        }
        if (pages[page] == NOTHING) {
            pages[page] = new byte[PAGE];
        }
        return pages[page];
    }

    private static int meaningOf(Tile tile) {
        return (tile.opaque() ? ChunkCells.OPAQUE : 0)
                | (tile.solid() ? ChunkCells.SOLID : 0)
                | (tile.cover() ? ChunkCells.COVER : 0);
    }
}
