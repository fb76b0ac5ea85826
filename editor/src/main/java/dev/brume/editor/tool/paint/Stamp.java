package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;
import dev.brume.formats.tile.Tileset;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of tiles or of fog paint, in which 0 is a hole. Immutable. It looks into the snapshot that it came from,
 * so that copying, flipping and turning cost nothing at any size.
 */
public final class Stamp {
    private final CellBox box;
    private final IntBinaryOperator source;
    private final @Nullable List<Tileset> tilesets;
    private final Reflection turn;
    private final Reflection back;

    private Stamp(CellBox box, IntBinaryOperator source, @Nullable List<Tileset> tilesets, Reflection turn) {
        this.box = box;
        this.source = source;
        this.tilesets = tilesets;
        this.turn = turn;
        this.back = Flips.inverse(turn);
    }

    /** Returns the tiles in a box of a source that never changes, all of which belong to {@code tilesets}. */
    public static Stamp ofTiles(CellBox box, IntBinaryOperator source, List<Tileset> tilesets) {
        return new Stamp(box, source, List.copyOf(tilesets), Reflection.NONE);
    }

    /** Returns one tile of a tileset. */
    public static Stamp ofTile(int tile, Tileset tileset) {
        return ofTiles(CellBox.at(0, 0, 1, 1), (x, y) -> tile, List.of(tileset));
    }

    static Stamp ofFog(CellBox box, IntBinaryOperator source) {
        return new Stamp(box, source, null, Reflection.NONE);
    }

    public int width() {
        return turn.swap() ? box.height() : box.width();
    }

    public int height() {
        return turn.swap() ? box.width() : box.height();
    }

    /** Returns the value at a place in it. */
    public int get(int x, int y) {
        int value = source.applyAsInt(
                box.left() + (int) back.x(x, y, box.width() - 1), box.top() + (int) back.y(x, y, box.height() - 1));
        return tilesets == null ? value : Flips.apply(value, turn);
    }

    /** Returns it flipped or turned, with each tile in it. */
    public Stamp reflected(Reflection reflection) {
        return new Stamp(box, source, tilesets, turn.then(reflection));
    }

    /** Returns the different values in it; of a very large one, those near its top left. */
    public int[] values() {
        int columns = Math.min(width(), 128);
        return IntStream.range(0, columns * Math.min(height(), 128))
                .map(i -> get(i % columns, i / columns))
                .filter(value -> value != 0)
                .distinct()
                .toArray();
    }

    boolean isFog() {
        return tilesets == null;
    }

    /** Returns whether it holds tiles, and a map's tilesets give their numbers the meaning that they had. */
    public boolean fits(List<Tileset> available) {
        return tilesets != null
                && tilesets.stream()
                        .allMatch(needed -> available.stream()
                                .anyMatch(held -> held.id().equals(needed.id())
                                        && held.firstTile() == needed.firstTile()
                                        && held.tileCount() >= needed.tileCount()));
    }
}
