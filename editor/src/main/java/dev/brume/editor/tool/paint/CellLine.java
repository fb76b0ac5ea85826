package dev.brume.editor.tool.paint;

import java.util.ArrayList;
import java.util.List;

/** Lines of cells that join side to side, because sight passes between cells that touch only at a corner. */
public final class CellLine {
    private CellLine() {}

    /** Returns the cells from one to another, both included. */
    public static List<Cell> between(Cell from, Cell to) {
        long columns = Math.abs((long) to.x() - from.x());
        long rows = Math.abs((long) to.y() - from.y());
        int stepX = Integer.compare(to.x(), from.x());
        int stepY = Integer.compare(to.y(), from.y());
        List<Cell> cells = new ArrayList<>(List.of(from));
        int across = 0;
        int down = 0;
        while (across < columns || down < rows) {
            // Cross whichever border the true line meets first.
            if ((2L * across + 1) * rows < (2L * down + 1) * columns) {
                across++;
            } else {
                down++;
            }
            cells.add(new Cell(from.x() + across * stepX, from.y() + down * stepY));
        }
        return cells;
    }
}
