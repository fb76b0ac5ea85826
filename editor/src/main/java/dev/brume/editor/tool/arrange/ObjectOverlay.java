package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.marker.MarkerSketch;
import dev.brume.editor.workspace.Workspace;
import java.util.Collections;

/** What is drawn of props and markers whatever the tool: the markers in view, and the selection. */
public final class ObjectOverlay {
    private final MarkerSketch markers;
    private final SelectionSketch selection;

    public ObjectOverlay(Workspace workspace) {
        markers = new MarkerSketch(workspace);
        selection = new SelectionSketch(workspace);
    }

    /** Adds them to a sketch, beneath the handles and cursors that it has. */
    public void addTo(Sketch sketch) {
        int ofTheTool = sketch.paths().size();
        markers.addTo(sketch);
        selection.addTo(sketch);
        Collections.rotate(sketch.paths(), -ofTheTool);
    }
}
