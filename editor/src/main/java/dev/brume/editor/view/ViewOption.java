package dev.brume.editor.view;

/** Something that the viewport can show or leave out. */
public enum ViewOption {
    /** Darkens what the scouts do not see. */
    FOG,
    /** Draws the borders of tiles. */
    GRID,
    /** Raises a block on each cell that is painted as opaque. */
    WALLS,
    /** Draws the props. */
    PROPS,
    /** Outlines the rectangles of the fog's texture that a frame uploaded. */
    UPLOADS,

    /** Casts shadows and smooths edges, which is slow without a GPU. */
    FINE_SHADING
}
