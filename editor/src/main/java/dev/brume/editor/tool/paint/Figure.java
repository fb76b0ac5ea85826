package dev.brume.editor.tool.paint;

/** A shape that is dragged out in a box. */
public enum Figure {
    RECTANGLE,
    ELLIPSE;

    /** Returns its cells on a grid. An outline joins side to side, so that no sight passes through it. */
    Region cells(CellBox box, boolean filled, int gridWidth, int gridHeight) {
        Region.Builder cells = new Region.Builder(gridWidth, gridHeight);
        for (int y = Math.max(0, box.top()); y <= Math.min(gridHeight - 1, box.bottom()); y++) {
            int inset = inset(box, y);
            boolean solid = filled || y == box.top() || y == box.bottom();
            int reach =
                    solid ? box.width() - 1 - inset : Math.max(inset, Math.max(inset(box, y - 1), inset(box, y + 1)));
            cells.add(new CellBox(box.left() + inset, y, box.left() + reach, y), (blockX, blockY) -> -1L);
            if (!solid) {
                cells.add(new CellBox(box.right() - reach, y, box.right() - inset, y), (blockX, blockY) -> -1L);
            }
        }
        return cells.build();
    }

    /** Returns how many cells a row leaves out at each end. */
    private int inset(CellBox box, int y) {
        int offCentre = Math.abs(2 * y - box.top() - box.bottom());
        if (this == RECTANGLE || offCentre <= 1) {
            return 0;
        }
        double share = (double) offCentre / box.height();
        return (int) Math.min(
                (box.width() - 1) / 2, Math.round(box.width() / 2.0 * (1 - Math.sqrt(1 - share * share))));
    }
}
