package dev.brume.editor.ui.tiles;

import dev.brume.editor.tool.paint.Cell;
import dev.brume.editor.tool.tileset.TileGrid;
import dev.brume.editor.tool.tileset.TilesetEdits;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Tileset;

/** A drag that marks tiles. It shows in the sheet as it goes, and reaches the map as one step on release. */
final class Marking implements SheetView.Drag {
    private final Workspace workspace;
    private final String title;
    private final SheetView sheet;
    private final TileGrid grid;
    private final Mark mark;
    private Tileset draft;

    /** Marks the tile at an index, at a point given from 0 to 1 across it. */
    @FunctionalInterface
    interface Mark {
        Tileset apply(Tileset tileset, int index, double x, double y);
    }

    Marking(Workspace workspace, String title, SheetView sheet, TileGrid grid, Mark mark) {
        this.workspace = workspace;
        this.title = title;
        this.sheet = sheet;
        this.grid = grid;
        this.mark = mark;
        draft = grid.tileset();
    }

    @Override
    public void move(SheetView.Spot spot) {
        Cell cell = spot.cell();
        int index = grid.indexAt(cell.x(), cell.y());
        if (index >= 0) {
            draft = mark.apply(draft, index, spot.x() - cell.x(), spot.y() - cell.y());
            sheet.display(draft);
        }
    }

    @Override
    public void end() {
        Tileset current = TilesetEdits.find(workspace.map().tilesets(), draft.id());
        // An undo in the middle of the drag leaves a draft of a tileset that is no more.
        if (grid.tileset().equals(current)) {
            workspace.document().apply(title, map -> TilesetEdits.change(map, draft.id(), old -> draft));
        } else {
            sheet.display(current);
        }
    }
}
