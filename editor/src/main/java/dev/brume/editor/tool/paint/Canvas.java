package dev.brume.editor.tool.paint;

import dev.brume.pipeline.map.MapSnapshot;

/** Paint being applied to one grid of a map. Cells that are off the map are ignored. */
public interface Canvas {
    void paint(int x, int y);

    void erase(int x, int y);

    /** Returns the map with all that was painted so far: the very same one as before if nothing changed. */
    MapSnapshot map();
}
