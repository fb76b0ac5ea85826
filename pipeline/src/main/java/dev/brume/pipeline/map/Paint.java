package dev.brume.pipeline.map;

/** What a designer said about a fog cell. */
public enum Paint {
    /** Nothing: the bake derives the cell from tiles, slopes and props. */
    NONE,
    /** Set, whatever the bake derives. */
    SET,
    /** Clear, whatever the bake derives. */
    CLEAR
}
