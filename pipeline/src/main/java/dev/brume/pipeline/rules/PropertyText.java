package dev.brume.pipeline.rules;

import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names and properties as the texts that rules compare. */
final class PropertyText {
    /** How a property that is switched off may be spelled. Old maps hold every property as text. */
    static final List<String> OFF = List.of("false", "no", "0", "");

    private PropertyText() {}

    /** Ignores letter case, spaces at the ends, and how accents are encoded. */
    static boolean same(String a, String b) {
        return composed(a).equalsIgnoreCase(composed(b));
    }

    static boolean isOn(String value) {
        return OFF.stream().noneMatch(off -> same(off, value));
    }

    /** Finds a property, or with {@code group.member} a member of one. */
    static @Nullable Property find(PropertySet properties, String name) {
        for (Map.Entry<String, Property> entry : properties.byName().entrySet()) {
            if (same(entry.getKey(), name)) {
                return entry.getValue();
            }
        }
        int dot = name.indexOf('.');
        return dot > 0 && find(properties, name.substring(0, dot)) instanceof Property.Group group
                ? find(group.members(), name.substring(dot + 1))
                : null;
    }

    /** Returns a text for a value, or for each item of a list. A group answers to its class. */
    static List<String> of(@Nullable Property property) {
        if (property == null) {
            return List.of();
        }
        if (property instanceof Property.Sequence list) {
            return list.items().stream().flatMap(item -> of(item).stream()).toList();
        }
        return List.of(textOf(property));
    }

    static String ofNumber(double value) {
        return value == (long) value ? String.valueOf((long) value) : String.valueOf(value);
    }

    private static String textOf(Property property) {
        if (property instanceof Property.Flag flag) {
            return String.valueOf(flag.value());
        } else if (property instanceof Property.Text text) {
            return text.value();
        } else if (property instanceof Property.Whole whole) {
            return String.valueOf(whole.value());
        } else if (property instanceof Property.Decimal decimal) {
            return ofNumber(decimal.value());
        } else if (property instanceof Property.Choice choice) {
            return choice.value();
        } else if (property instanceof Property.File file) {
            return file.path();
        } else if (property instanceof Property.Color color) {
            return "#" + HexFormat.of().toHexDigits(color.argb()).substring(color.argb() >>> 24 == 0xff ? 2 : 0);
        }
        return property instanceof Property.Group group ? group.type() : ((Property.Reference) property).id();
    }

    private static String composed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7f) {
                return Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
            }
        }
        return text.strip();
    }
}
