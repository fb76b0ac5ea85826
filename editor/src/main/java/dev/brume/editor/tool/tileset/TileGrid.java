package dev.brume.editor.tool.tileset;

import dev.brume.editor.tool.paint.CellBox;
import dev.brume.editor.tool.paint.Stamp;
import dev.brume.formats.tile.Tileset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tileset's tiles in rows: a sheet in its own arrangement, and a collection of images wrapped to a width. */
public final class TileGrid {
    private final Tileset tileset;
    private final int columns;
    private final int count;
    private final int @Nullable [] pictured;

    /** Arranges a tileset; {@code wrapAt} is the number of columns for a collection. */
    public TileGrid(Tileset tileset, int wrapAt) {
        Tileset.Sheet sheet = tileset.sheet();
        this.tileset = tileset;
        columns = sheet != null ? sheet.columns() : Math.max(1, wrapAt);
        pictured = sheet != null
                ? null
                : tileset.tiles().keySet().stream()
                        .filter(index -> index < tileset.tileCount() && tileset.sprite(index) != null)
                        .mapToInt(index -> index)
                        .toArray();
        count = pictured != null ? pictured.length : tileset.tileCount();
    }

    public Tileset tileset() {
        return tileset;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return (count + columns - 1) / columns;
    }

    /** Returns the index in the tileset of the tile at a place, or -1 if there is none. */
    public int indexAt(int column, int row) {
        long place = (long) row * columns + column;
        if (column < 0 || column >= columns || place < 0 || place >= count) {
            return -1;
        }
        return pictured != null ? pictured[(int) place] : (int) place;
    }

    /** Returns the tiles in a box as a stamp. */
    public Stamp stamp(CellBox box) {
        return Stamp.ofTiles(
                box, (x, y) -> indexAt(x, y) < 0 ? 0 : tileset.firstTile() + indexAt(x, y), List.of(tileset));
    }

    /** Returns the first tile as a stamp, if there is one. */
    public Optional<Stamp> first() {
        return count == 0 ? Optional.empty() : Optional.of(stamp(CellBox.at(0, 0, 1, 1)));
    }
}
