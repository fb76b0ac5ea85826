package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.List;

/** Drags out a rectangle or an ellipse on the chosen layer. */
public final class FigureTool extends PaintTool {
    /** A larger figure is shown as its box and painted on release, since baking it on every move would lag. */
    private static final long MOST_LIVE_CELLS = 256 * 256;

    private final Figure figure;
    private final Option.Switch filled = new Option.Switch("Filled", true);

    public FigureTool(Workspace workspace, Figure figure) {
        super(workspace, () -> PaintTarget.chosen(workspace));
        this.figure = figure;
    }

    @Override
    public List<Option> options() {
        return withRandom(List.of(filled));
    }

    @Override
    String usage(String noun) {
        return "Drag: paint " + noun + "    Shift: " + (figure == Figure.ELLIPSE ? "circle" : "square")
                + "    Alt: from the centre    Ctrl: erase    Right click: pick";
    }

    @Override
    Gesture begin(PaintTarget target, Motif motif, Pointer pointer) {
        return new Drag(title(pointer, "Paint"), target, motif, target.grid().cellAt(pointer));
    }

    private final class Drag extends EditGesture {
        private final PaintTarget target;
        private final Motif motif;
        private final Cell start;
        private CellBox box = CellBox.at(0, 0, 0, 0);

        Drag(String title, PaintTarget target, Motif motif, Cell start) {
            super(workspace.document(), title);
            this.target = target;
            this.motif = motif;
            this.start = start;
        }

        @Override
        public void update(Pointer pointer) {
            Cell cell = target.grid().cellAt(pointer);
            int across = cell.x() - start.x();
            int down = cell.y() - start.y();
            if (pointer.shift()) {
                int side = Math.max(Math.abs(across), Math.abs(down));
                across = across < 0 ? -side : side;
                down = down < 0 ? -side : side;
            }
            CellBox next = CellBox.between(
                    pointer.alt() ? new Cell(start.x() - across, start.y() - down) : start,
                    new Cell(start.x() + across, start.y() + down));
            if (!next.equals(box)) {
                box = next;
                edit.show(isLive() ? painted() : edit.before());
            }
        }

        @Override
        public void end() {
            if (!isLive()) {
                edit.show(painted());
            }
            super.end();
        }

        @Override
        public boolean sketch(Sketch sketch) {
            target.grid().draw(sketch, box, isLive() ? Sketch.Form.OUTLINE : Sketch.Form.FILLED, Sketch.Ink.CURSOR);
            RegionOutline.drawSelection(sketch, target);
            return true;
        }

        private boolean isLive() {
            return (long) box.width() * box.height() <= MOST_LIVE_CELLS;
        }

        private MapSnapshot painted() {
            CellGrid grid = target.grid();
            Canvas canvas = target.open(edit.before());
            canvas.fill(
                    figure.cells(box, filled.isOn(), grid.width(), grid.height()),
                    motif.shifted(box.left(), box.top()));
            return canvas.map();
        }
    }
}
