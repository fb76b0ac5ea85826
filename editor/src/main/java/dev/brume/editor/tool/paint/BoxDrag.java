package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import java.util.function.Consumer;

/** Drags out a box of cells and hands it over on release. It changes nothing itself. */
final class BoxDrag implements Gesture {
    private final PaintTarget target;
    private final Cell start;
    private final Sketch.Ink ink;
    private final Consumer<CellBox> then;
    private CellBox box;

    BoxDrag(PaintTarget target, Pointer pointer, Sketch.Ink ink, Consumer<CellBox> then) {
        this.target = target;
        this.ink = ink;
        this.then = then;
        start = target.grid().cellAt(pointer);
        box = CellBox.between(start, start);
    }

    @Override
    public void update(Pointer pointer) {
        box = CellBox.between(start, target.grid().cellAt(pointer));
    }

    @Override
    public void end() {
        then.accept(box);
    }

    @Override
    public void cancel() {}

    @Override
    public boolean sketch(Sketch sketch) {
        RegionOutline.drawSelection(sketch, target);
        target.grid().draw(sketch, box, Sketch.Form.FILLED, ink);
        return true;
    }
}
