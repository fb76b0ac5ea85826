package dev.brume.formats.tile;

import java.util.Set;

/**
 * How a tileset's tiles are drawn and brushed.
 *
 * @param type the designer's class for the tileset, or empty
 * @param anchor the point by which its tiles are placed as objects
 * @param scaleToGrid whether a tile is drawn at the map's tile size, rather than its own
 * @param keepAspect whether a scaled tile keeps its proportions
 * @param isometricWidth the width in pixels of the diamond on which its tiles are marked up; 0 for a square grid
 * @param isometricHeight the height of the same
 * @param transforms what a terrain brush may do to a tile to make it fit
 */
public record TilesetStyle(
        String type,
        Anchor anchor,
        boolean scaleToGrid,
        boolean keepAspect,
        int isometricWidth,
        int isometricHeight,
        Set<Transform> transforms) {
    /** Tiles are used as they are. */
    public static final TilesetStyle PLAIN = new TilesetStyle("", Anchor.AUTOMATIC, false, false, 0, 0, Set.of());

    /** A point of a tile. Automatic is the bottom on an isometric map, and the bottom left on any other. */
    public enum Anchor {
        AUTOMATIC,
        TOP_LEFT,
        TOP,
        TOP_RIGHT,
        LEFT,
        CENTER,
        RIGHT,
        BOTTOM_LEFT,
        BOTTOM,
        BOTTOM_RIGHT
    }

    /** A freedom that a brush has; {@link #LAST_RESORT} limits the others to when no unchanged tile fits. */
    public enum Transform {
        FLIP_HORIZONTAL,
        FLIP_VERTICAL,
        ROTATE,
        LAST_RESORT
    }

    /** Copies the set. */
    public TilesetStyle {
        transforms = Set.copyOf(transforms);
    }
}
