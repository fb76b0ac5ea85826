package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.workspace.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills the cells that look like the one that is clicked; with Shift, all of the selection. */
public final class FillTool extends PaintTool {
    private final Likeness likeness = new Likeness();

    public FillTool(Workspace workspace) {
        super(workspace, () -> PaintTarget.chosen(workspace));
    }

    @Override
    public List<Option> options() {
        return withRandom(likeness.options(target()));
    }

    @Override
    String usage(String noun) {
        return "Click: fill " + noun + "    Shift+click: fill the selection    Ctrl: erase    Right click: pick";
    }

    @Override
    @Nullable
    Gesture begin(PaintTarget target, Motif motif, Pointer pointer) {
        Cell cell = target.grid().cellAt(pointer);
        Region selection = target.selection();
        Region region = pointer.shift() && selection != null ? selection : target.cellsLike(cell, likeness, selection);
        Canvas canvas = target.open(workspace.map());
        canvas.fill(region, motif);
        workspace.document().apply(title(pointer, "Fill"), map -> canvas.map());
        return null;
    }
}
