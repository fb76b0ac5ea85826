package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.workspace.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints freehand with a square brush. */
public final class BrushTool implements Tool {
    private final Workspace workspace;
    private final PaintTarget target;
    private final Option.Amount size = new Option.Amount("Size", 1, 1, 64, 1);

    public BrushTool(Workspace workspace, PaintTarget target) {
        this.workspace = workspace;
        this.target = target;
    }

    @Override
    public String hint() {
        String obstacle = target.obstacle();
        return obstacle != null ? obstacle : "Drag: paint " + target.noun() + "    Ctrl+drag: erase";
    }

    @Override
    public List<Option> options() {
        return List.of(size);
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        return target.obstacle() == null ? new Stroke(target.cellAt(pointer), pointer.control()) : null;
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        if (pointer != null && target.obstacle() == null) {
            Cell corner = topLeft(target.cellAt(pointer));
            Cell opposite = new Cell(corner.x() + size.whole() - 1, corner.y() + size.whole() - 1);
            target.outline(sketch, corner, opposite, pointer.control() ? Sketch.Ink.ERASE : Sketch.Ink.CURSOR);
        }
    }

    private Cell topLeft(Cell centre) {
        return new Cell(centre.x() - (size.whole() - 1) / 2, centre.y() - (size.whole() - 1) / 2);
    }

    private final class Stroke extends EditGesture {
        private final Canvas canvas;
        private final boolean erasing;
        private Cell last;

        Stroke(Cell start, boolean erasing) {
            super(workspace.document(), (erasing ? "Erase " : "Paint ") + target.noun());
            this.canvas = target.open(edit.before());
            this.erasing = erasing;
            this.last = start;
        }

        @Override
        public void update(Pointer pointer) {
            Cell cell = target.cellAt(pointer);
            CellLine.between(last, cell).forEach(centre -> dab(topLeft(centre)));
            last = cell;
            edit.show(canvas.map());
        }

        private void dab(Cell corner) {
            for (int y = corner.y(); y < corner.y() + size.whole(); y++) {
                for (int x = corner.x(); x < corner.x() + size.whole(); x++) {
                    if (erasing) {
                        canvas.erase(x, y);
                    } else {
                        canvas.paint(x, y);
                    }
                }
            }
        }
    }
}
