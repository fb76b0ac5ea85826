package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Sketch;

/**
 * The mark that a brush leaves at each cell of its way. A stamp of many tiles is laid in whole copies side by side,
 * counted from where the stroke began, so that dragging does not smear it.
 */
final class Nib {
    private final Motif motif;
    private final CellBox first;
    private final Cell origin;
    private final boolean tiled;

    Nib(Motif motif, int size, Cell origin) {
        this.origin = origin;
        tiled = motif.width() > 1 || motif.height() > 1;
        first = tiled ? CellBox.around(origin, motif.width(), motif.height()) : CellBox.around(origin, size, size);
        this.motif = tiled ? motif.shifted(first.left(), first.top()) : motif;
    }

    void drawLine(Canvas canvas, Cell from, Cell to) {
        CellLine.between(from, to).stream().map(this::boxAt).distinct().forEach(box -> canvas.dab(box, motif));
    }

    void sketch(Sketch sketch, PaintTarget target, Cell cell, boolean erasing) {
        boolean pictured = !erasing && TileGhosts.draw(sketch, target, boxAt(cell), motif);
        target.grid()
                .draw(
                        sketch,
                        boxAt(cell),
                        pictured ? Sketch.Form.OUTLINE : Sketch.Form.FILLED,
                        erasing ? Sketch.Ink.ERASE : Sketch.Ink.CURSOR);
    }

    private CellBox boxAt(Cell cell) {
        int right =
                tiled ? Math.floorDiv(cell.x() - first.left(), first.width()) * first.width() : cell.x() - origin.x();
        int down =
                tiled ? Math.floorDiv(cell.y() - first.top(), first.height()) * first.height() : cell.y() - origin.y();
        return CellBox.at(first.left() + right, first.top() + down, first.width(), first.height());
    }
}
