package dev.brume.formats.json;

import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object that is about to be written, with its keys sorted. A value is a string, a number, a boolean, an enum
 * constant, another object, a list of values, or one of {@link JsonOutput}'s own kinds.
 */
public final class JsonFields {
    private final Map<String, Object> members = new TreeMap<>();
    private boolean optional;
    private boolean oneLine;

    /** Starts with no members. */
    public JsonFields() {}

    /** Returns an object whose keys are data. */
    public static <T> JsonFields of(Map<?, T> values, Function<T, Object> encoder) {
        JsonFields fields = new JsonFields();
        values.forEach((key, value) -> fields.put(key.toString(), encoder.apply(value)));
        return fields;
    }

    /** Adds a member, unless it is null. */
    public JsonFields put(String key, @Nullable Object value) {
        if (value != null) {
            members.put(key, value);
        }
        return this;
    }

    /** Adds a string, unless it is empty. */
    public JsonFields text(String key, String value) {
        return value.isEmpty() ? this : put(key, value);
    }

    /** Adds a number, unless it is the default. */
    public JsonFields number(String key, double value, double absent) {
        return value == absent ? this : put(key, value);
    }

    /** Adds a boolean, unless it is the default. */
    public JsonFields flag(String key, boolean value, boolean absent) {
        return value == absent ? this : put(key, value);
    }

    /** Adds a constant, unless it is the default. */
    public <E extends Enum<E>> JsonFields choice(String key, E value, E absent) {
        return value == absent ? this : put(key, value);
    }

    /** Adds some constants as a list in the order of their declaration, unless there are none. */
    public <E extends Enum<E>> JsonFields choices(String key, Set<E> values) {
        return list(key, new TreeSet<>(values), constant -> constant);
    }

    /** Adds a colour, given as {@code 0xAARRGGBB}, unless it is the default. */
    public JsonFields color(String key, int argb, int absent) {
        return argb == absent ? this : color(key, argb);
    }

    /** Adds a colour, given as {@code 0xAARRGGBB}. */
    public JsonFields color(String key, int argb) {
        return put(key, "#" + HexFormat.of().toHexDigits(argb).substring(argb >>> 24 == 0xff ? 2 : 0));
    }

    /** Adds a list, unless it is empty. */
    public <T> JsonFields list(String key, Collection<T> items, Function<T, Object> encoder) {
        return items.isEmpty() ? this : put(key, items.stream().map(encoder).toList());
    }

    /** Adds an object that is left out if it is still empty when it comes to be written. */
    public JsonFields section(String key, JsonFields section) {
        section.optional = true;
        return put(key, section);
    }

    /** Keeps this object on one line, however long, and returns it. */
    public JsonFields onOneLine() {
        oneLine = true;
        return this;
    }

    /** Removes each member that has the same value in {@code defaults}. */
    public JsonFields without(JsonFields defaults) {
        members.entrySet().removeAll(defaults.members.entrySet());
        return this;
    }

    /** Returns the members themselves, which may be changed. */
    public Map<String, Object> members() {
        return members;
    }

    boolean isOneLine() {
        return oneLine;
    }

    static boolean isLeftOut(Object value) {
        if (!(value instanceof JsonFields fields) || !fields.optional) {
            return false;
        }
        for (Object member : fields.members.values()) {
            if (!isLeftOut(member)) {
                return false;
            }
        }
        return true;
    }

    static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
