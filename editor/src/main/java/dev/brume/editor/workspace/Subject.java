package dev.brume.editor.workspace;

import java.util.List;

/** What the inspector shows: the thing that was last chosen. One that is no longer in the map gives way to the map. */
public sealed interface Subject {
    /** The map's own settings and properties. */
    record WholeMap() implements Subject {}

    /** A layer of the tree, of any kind. */
    record OneLayer(String id) implements Subject {}

    /** Models of the palette. */
    record Models(List<String> ids) implements Subject {}

    /** The selected props and markers. */
    record Selected() implements Subject {}
}
