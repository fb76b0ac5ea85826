package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.pipeline.map.MapSnapshot;
import org.jspecify.annotations.Nullable;

/** What a brush paints on and with. Every brush works on every target. */
public interface PaintTarget {
    /** Names what is painted, for the history: "tiles", say. */
    String noun();

    /** Says why nothing can be painted now, or returns null if it can. */
    @Nullable
    String obstacle();

    /** Returns the cell under the pointer. */
    Cell cellAt(Pointer pointer);

    /** Outlines the cells from one corner to the other, both included. */
    void outline(Sketch sketch, Cell topLeft, Cell bottomRight, Sketch.Ink ink);

    /** Starts painting on a map. Call it only when there is no {@link #obstacle}. */
    Canvas open(MapSnapshot map);
}
