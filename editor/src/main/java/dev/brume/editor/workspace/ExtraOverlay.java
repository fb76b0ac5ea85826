package dev.brume.editor.workspace;

import dev.brume.editor.tool.Sketch;
import dev.brume.editor.view.CellOverlay;

/** Colours that a panel lays over the cells, beneath any fog layers, with marks of its own. */
public interface ExtraOverlay extends CellOverlay {
    /** Adds its marks for the frame that is being drawn. */
    void addTo(Sketch sketch);
}
