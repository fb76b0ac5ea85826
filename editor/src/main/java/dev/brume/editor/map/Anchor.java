package dev.brume.editor.map;

/** The side or corner of a map that stays where it is when the map is resized. Row by row, as a dialog shows them. */
public enum Anchor {
    TOP_LEFT(0, 0),
    TOP(1, 0),
    TOP_RIGHT(2, 0),
    LEFT(0, 1),
    CENTRE(1, 1),
    RIGHT(2, 1),
    BOTTOM_LEFT(0, 2),
    BOTTOM(1, 2),
    BOTTOM_RIGHT(2, 2);

    private final int column;
    private final int row;

    Anchor(int column, int row) {
        this.column = column;
        this.row = row;
    }

    /** Returns 0 at the left, 1 in the middle and 2 at the right. */
    public int column() {
        return column;
    }

    /** Returns 0 at the top, 1 in the middle and 2 at the bottom. */
    public int row() {
        return row;
    }
}
