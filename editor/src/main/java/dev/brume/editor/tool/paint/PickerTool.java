package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Takes tiles from the map as the stamp, or a fog cell's state as the paint. */
public final class PickerTool implements Tool {
    private final Workspace workspace;
    private final Runnable afterwards;

    /** Creates the tool; {@code afterwards} runs after each pick, to go back to a brush. */
    public PickerTool(Workspace workspace, Runnable afterwards) {
        this.workspace = workspace;
        this.afterwards = afterwards;
    }

    @Override
    public String hint() {
        return workspace.choices().fogLayer() == null
                ? "Click: pick a tile    Drag: pick many as a stamp"
                : "Click: paint as set or as clear, like this cell";
    }

    @Override
    public Gesture press(Pointer pointer) {
        PaintTarget target = PaintTarget.chosen(workspace);
        return new BoxDrag(target, pointer, Sketch.Ink.CURSOR, box -> {
            target.pick(box);
            afterwards.run();
        });
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        if (pointer != null) {
            CellGrid grid = PaintTarget.chosen(workspace).grid();
            grid.draw(sketch, CellBox.around(grid.cellAt(pointer), 1, 1), Sketch.Form.OUTLINE, Sketch.Ink.CURSOR);
        }
    }
}
