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
 */
public record WangSet(
        String name, Kind kind, List<Color> colors, Map<Integer, List<Integer>> tiles, PropertySet properties) {
    /** Which of the eight places are used. */
    public enum Kind {
        CORNER,
        EDGE,
        MIXED
    }

    /** One kind of ground, with the colour that marks it and its weight when picked at random. */
    public record Color(String name, int argb, double probability, PropertySet properties) {}

    /** Copies the collections. */
    public WangSet {
        colors = List.copyOf(colors);
        tiles = Collections.unmodifiableMap(new TreeMap<>(tiles));
    }
}
