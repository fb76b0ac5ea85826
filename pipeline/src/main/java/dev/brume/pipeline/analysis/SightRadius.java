package dev.brume.pipeline.analysis;

import dev.brume.formats.json.Decimals;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.runtime.sight.Eye;

/** How many cells far the viewers of an analysis see. */
public final class SightRadius {
    /** The property by which a map, or one spawn, says so. */
    public static final String PROPERTY = "sightRadius";

    private static final int DEFAULT_TILES = 16;

    private SightRadius() {}

    /**
     * Returns the map's {@link #PROPERTY}, or else 16 tiles' worth of cells.
     *
     * @throws IllegalArgumentException if the property is not a radius
     */
    public static int of(MapSnapshot map) {
        return in(map.properties(), "the map", DEFAULT_TILES * map.settings().fogCellsPerTile());
    }

    static int in(PropertySet properties, String owner, int otherwise) {
        Property property = properties.get(PROPERTY);
        if (property == null) {
            return otherwise;
        }
        String text = textOf(property);
        if (!text.matches("\\d{1,3}") || Integer.parseInt(text) > Eye.MAX_RADIUS) {
            throw new IllegalArgumentException("the " + PROPERTY + " of " + owner + " is \"" + text
                    + "\", but must be a whole number of cells from 0 to " + Eye.MAX_RADIUS);
        }
        return Integer.parseInt(text);
    }

    /** Returns a simple value as it was typed, so that 2, 2.0 and "2" are one. Tiled's properties are text at first. */
    static String textOf(Property property) {
        if (property instanceof Property.Whole whole) {
            return Long.toString(whole.value());
        }
        if (property instanceof Property.Decimal decimal) {
            StringBuilder text = new StringBuilder();
            Decimals.append(text, decimal.value());
            return text.toString().replaceFirst("\\.0$", "");
        }
        if (property instanceof Property.Choice choice) {
            return choice.value();
        }
        return property instanceof Property.Text text ? text.value().strip() : property.toString();
    }
}
