package dev.brume.formats.property;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Properties by name. The map is immutable and sorted. A typed getter returns its fallback when there is no such property,
 * and throws {@link IllegalArgumentException} when the designer gave it another type.
 */
public record PropertySet(Map<String, Property> byName) {
    /** No properties. */
    public static final PropertySet EMPTY = new PropertySet(Map.of());

    /** Copies the map. */
    public PropertySet {
        byName = Collections.unmodifiableMap(new TreeMap<>(byName));
    }

    /** Returns a property, or null if there is none of that name. */
    public @Nullable Property get(String name) {
        return byName.get(name);
    }

    /** Returns a text, or the value of a choice. */
    public String text(String name, String fallback) {
        return get(name) instanceof Property.Choice choice
                ? choice.value()
                : typed(name, Property.Text.class, new Property.Text(fallback)).value();
    }

    /** Returns a whole number. */
    public long whole(String name, long fallback) {
        return typed(name, Property.Whole.class, new Property.Whole(fallback)).value();
    }

    /** Returns a number, whole or decimal. */
    public double number(String name, double fallback) {
        if (get(name) instanceof Property.Whole whole) {
            return (double) whole.value();
        }
        return get(name) == null
                ? fallback
                : typed(name, Property.Decimal.class, new Property.Decimal(0)).value();
    }

    /** Returns a flag. */
    public boolean flag(String name, boolean fallback) {
        return typed(name, Property.Flag.class, new Property.Flag(fallback)).value();
    }

    /** Returns these properties with one added or replaced. */
    public PropertySet with(String name, Property value) {
        Map<String, Property> changed = new TreeMap<>(byName);
        changed.put(name, value);
        return new PropertySet(changed);
    }

    /** Returns whether there are no properties. */
    public boolean isEmpty() {
        return byName.isEmpty();
    }

    private <T extends Property> T typed(String name, Class<T> type, T fallback) {
        Property value = byName.getOrDefault(name, fallback);
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException(
                    "the property \"" + name + "\" is " + value + ", not " + type.getSimpleName());
        }
        return type.cast(value);
    }
}
