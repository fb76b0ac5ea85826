package dev.brume.editor.tool;

/** A command with one key for all tools, which each tool carries out in its own way, if at all. */
public enum Verb {
    CUT,
    COPY,
    PASTE,
    DUPLICATE,
    DELETE,
    SELECT_ALL,
    SELECT_NONE,
    FLIP_HORIZONTALLY,
    FLIP_VERTICALLY,
    ROTATE_RIGHT,
    ROTATE_LEFT,
    LARGER,
    SMALLER
}
