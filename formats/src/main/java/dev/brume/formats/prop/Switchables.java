package dev.brume.formats.prop;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;

/** All that fog needs to know of a level's props: by prop number, the footprint and id of each switchable one. */
public record Switchables(Map<Integer, Footprint> footprints, Map<Integer, Long> ids) {
    /** No prop can be switched. */
    public static final Switchables NONE = new Switchables(Map.of(), Map.of());

    /** Returns those among some props. */
    public static Switchables of(Props props) {
        return of(props.switchables(), props::id);
    }

    static Switchables of(Map<Integer, Footprint> footprints, IntToLongFunction idOfProp) {
        Map<Integer, Long> ids = new TreeMap<>();
        footprints.keySet().forEach(prop -> ids.put(prop, idOfProp.applyAsLong(prop)));
        return new Switchables(Collections.unmodifiableMap(footprints), Collections.unmodifiableMap(ids));
    }
}
