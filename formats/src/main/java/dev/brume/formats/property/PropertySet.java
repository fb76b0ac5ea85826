package dev.brume.formats.property;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Properties by name. The map is immutable and sorted. */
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
}
