package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;
import dev.brume.pipeline.map.MapSnapshot;

/** One grid of a map while it is being edited. Its values are tiles, or the ordinals of fog paint. */
interface Surface {
    int get(int x, int y);

    /** Changes a cell, which must be on the grid. */
    void set(int x, int y, int value);

    /** Changes the cells of a 32x32 chunk whose values are not {@link Motif#KEEP}, in the map as {@link #map} last gave it. */
    void setChunk(int chunkX, int chunkY, int[] values);

    /** Returns a value as its mirror image has it. */
    int reflect(int value, Reflection reflection);

    /** Returns the map as edited so far: the very same one as before if nothing changed. */
    MapSnapshot map();
}
