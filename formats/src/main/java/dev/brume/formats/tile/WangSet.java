package dev.brume.formats.tile;

import dev.brume.formats.property.PropertySet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Says which ground lies at the edges and corners of a tileset's tiles, so that a brush can pick tiles that fit.
 *
 * @param tiles for a tile's index, eight numbers clockwise from its top edge: 0 for none, else a colour counted from 1
 * @param type the designer's class for it, or empty
 * @param icon the index of the tile that stands for it in a palette, or -1
 */
public record WangSet(
        String name,
        Kind kind,
        List<Color> colors,
        Map<Integer, List<Integer>> tiles,
        PropertySet properties,
        String type,
        int icon) {
    /** Which of the eight places are used. */
    public enum Kind {
        CORNER,
        EDGE,
        MIXED
    }

    /** One kind of ground, with the colour that marks it and its weight when picked at random; its type and icon are as a set's. */
    public record Color(String name, int argb, double probability, PropertySet properties, String type, int icon) {}

    /** Copies the collections. */
    public WangSet {
        colors = List.copyOf(colors);
        tiles = Collections.unmodifiableMap(new TreeMap<>(tiles));
    }
}
