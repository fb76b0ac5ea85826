package dev.brume.editor.tool.terrain;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.paint.Cell;
import dev.brume.editor.tool.paint.CellBox;
import dev.brume.editor.tool.paint.CellGrid;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The points of the lattice of {@link Places} that one move of the brush covers, with their mirror images. */
final class Swath {
    private final Map<Integer, BitSet> ownRows = new TreeMap<>();
    private final Map<Integer, BitSet> allRows = new HashMap<>();
    private final CellGrid grid;
    private final CellBox lattice;

    Swath(CellGrid grid) {
        this.grid = grid;
        lattice = CellBox.at(0, 0, 2 * grid.width() + 1, 2 * grid.height() + 1);
    }

    void add(CellBox box) {
        CellBox part = box.within(lattice);
        if (!part.isEmpty()) {
            add(part, ownRows);
            grid.copies().forEach(copy -> add(part.reflected(copy, lattice.width(), lattice.height()), allRows));
        }
    }

    boolean contains(Cell point) {
        BitSet row = allRows.get(point.y());
        return row != null && point.x() >= 0 && row.get(point.x());
    }

    /** Visits each image in the mirrored order, so that its tiles are mended as the original's are. */
    void forEach(Consumer<Cell> visitor) {
        for (Reflection copy : grid.copies()) {
            ownRows.forEach((y, row) -> row.stream()
                    .forEach(x -> visitor.accept(new Cell(x, y).reflected(copy, lattice.width(), lattice.height()))));
        }
    }

    private static void add(CellBox box, Map<Integer, BitSet> rows) {
        for (int y = box.top(); y <= box.bottom(); y++) {
            rows.computeIfAbsent(y, unused -> new BitSet()).set(box.left(), box.right() + 1);
        }
    }
}
