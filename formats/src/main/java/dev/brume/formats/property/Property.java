package dev.brume.formats.property;

import dev.brume.formats.Limits;
import java.util.List;

/** A typed value that a designer attached to something. */
public sealed interface Property {
    /** Any text. */
    record Text(String value) implements Property {}

    /** A whole number. */
    record Whole(long value) implements Property {}

    /** A finite number. */
    record Decimal(double value) implements Property {
        /** Checks the value. */
        public Decimal {
            Limits.checkFinite("a decimal property", value);
        }
    }

    /** True or false. */
    record Flag(boolean value) implements Property {}

    /** An sRGB colour as {@code 0xAARRGGBB}. */
    record Color(int argb) implements Property {}

    /** A path, kept as the designer wrote it. */
    record File(String path) implements Property {}

    /** The id of a marker or a prop. */
    record Reference(String id) implements Property {}

    /** A value of the enumeration called {@code type}. */
    record Choice(String type, String value) implements Property {}

    /** Nested properties, an instance of the class called {@code type}, which may be empty. */
    record Group(String type, PropertySet members) implements Property {}

    /** A list of values. */
    record Sequence(List<Property> items) implements Property {
        /** Copies the list. */
        public Sequence {
            items = List.copyOf(items);
        }
    }
}
