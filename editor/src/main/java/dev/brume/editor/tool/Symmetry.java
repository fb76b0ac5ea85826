package dev.brume.editor.tool;

import dev.brume.formats.tile.TileLayout;
import java.util.List;

/** How edits are repeated about the map's centre, so that no player has the better side. */
public enum Symmetry {
    NONE("No symmetry"),
    LEFT_RIGHT("Mirror left and right"),
    TOP_BOTTOM("Mirror top and bottom"),
    BOTH("Mirror both ways"),
    HALF_TURN("Half turn"),
    QUARTER_TURNS("Quarter turns");

    private final String title;

    Symmetry(String title) {
        this.title = title;
    }

    /** Returns whether it maps a layout onto itself. Quarter turns need a square, and all need a square grid. */
    public boolean fits(TileLayout layout) {
        return this == NONE || (layout.isSquareGrid() && (this != QUARTER_TURNS || layout.width() == layout.height()));
    }

    /** Returns every copy to make of an edit, the edit itself first. On a map that it does not fit there is only that. */
    public List<Reflection> copies(TileLayout layout) {
        Reflection leftRight = new Reflection(false, true, false);
        Reflection topBottom = new Reflection(false, false, true);
        Reflection halfTurn = new Reflection(false, true, true);
        return switch (fits(layout) ? this : NONE) {
            case NONE -> List.of(Reflection.NONE);
            case LEFT_RIGHT -> List.of(Reflection.NONE, leftRight);
            case TOP_BOTTOM -> List.of(Reflection.NONE, topBottom);
            case BOTH -> List.of(Reflection.NONE, leftRight, topBottom, halfTurn);
            case HALF_TURN -> List.of(Reflection.NONE, halfTurn);
            case QUARTER_TURNS ->
                List.of(
                        Reflection.NONE,
                        new Reflection(true, true, false),
                        halfTurn,
                        new Reflection(true, false, true));
        };
    }

    @Override
    public String toString() {
        return title;
    }
}
