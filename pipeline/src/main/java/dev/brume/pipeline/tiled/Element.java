package dev.brume.pipeline.tiled;

import dev.brume.formats.FormatException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A part of a Tiled file in either syntax. Tags are those of TMX. As in JSON, nothing wraps a list, and an image, a
 * shape or tile data belongs to its owner. An attribute that is blank counts as absent, unless it is text.
 */
final class Element {
    private static final int MAX_DEPTH = 64;
    private static final double MAX_MAGNITUDE = 1e10;

    private final Path file;
    private final int line;
    private final int depth;
    private String tag;
    /** Names and values in turn. There are too few for a hash table to pay. */
    private String[] attributes = new String[8];

    private int used;
    private List<Element> children = List.of();
    private @Nullable TileData data;

    Element(Path file, int line, String tag) {
        this(file, line, tag, 0);
    }

    private Element(Path file, int line, String tag, int depth) {
        this.file = file;
        this.line = line;
        this.tag = tag;
        this.depth = depth;
    }

    Element add(String childTag, int childLine) {
        Element child = new Element(file, childLine, childTag, depth + 1);
        if (depth == MAX_DEPTH) {
            throw child.error("groups or properties are nested more than " + MAX_DEPTH + " deep");
        }
        if (children.isEmpty()) {
            children = new ArrayList<>(2);
        }
        children.add(child);
        return child;
    }

    /** Sets an attribute, hiding any earlier value. */
    void set(String name, String value) {
        if (used == attributes.length) {
            attributes = Arrays.copyOf(attributes, used * 2);
        }
        attributes[used++] = name;
        attributes[used++] = value;
    }

    void rename(String newTag) {
        tag = newTag;
    }

    void setData(TileData tiles) {
        data = tiles;
    }

    @Nullable
    TileData data() {
        return data;
    }

    Path file() {
        return file;
    }

    String tag() {
        return tag;
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < used; i += 2) {
            names.add(attributes[i]);
        }
        return names;
    }

    List<Element> children() {
        return children;
    }

    List<Element> children(String childTag) {
        List<Element> found = new ArrayList<>();
        for (Element child : children) {
            if (child.tag.equals(childTag)) {
                found.add(child);
            }
        }
        return found;
    }

    /** Returns the first child with a tag, or a blank one, whose attributes all have their defaults. */
    Element child(String childTag) {
        List<Element> found = children(childTag);
        return found.isEmpty() ? new Element(file, line, childTag) : found.get(0);
    }

    boolean has(String name) {
        return !text(name).isBlank();
    }

    String text(String name) {
        for (int i = used - 2; i >= 0; i -= 2) {
            if (attributes[i].equals(name)) {
                return attributes[i + 1];
            }
        }
        return "";
    }

    /** Returns a keyword, in lower case. */
    String word(String name) {
        return text(name).strip().toLowerCase(Locale.ROOT);
    }

    /** Returns the class of a tile or an object, which Tiled calls a type in every release but 1.9. */
    String typeOrClass() {
        return has("type") ? text("type") : text("class");
    }

    double number(String name, double absent) {
        return has(name) ? parseNumber(name, text(name)) : absent;
    }

    /** Parses a number that is an attribute, or a part of one. */
    double parseNumber(String name, String text) {
        try {
            double value = Double.parseDouble(text);
            if (!(Math.abs(value) <= MAX_MAGNITUDE)) {
                throw mustBe(name, "within ten billion of 0");
            }
            // Files cannot tell -0 from 0.
            return value + 0.0;
        } catch (NumberFormatException e) {
            throw mustBe(name, "a number, such as 1.5");
        }
    }

    int integer(String name, int absent) {
        double value = number(name, absent);
        if (value != (int) value) {
            throw mustBe(name, "a whole number that fits 32 bits");
        }
        return (int) value;
    }

    /** Returns a whole number that must be there and in a range. */
    int integer(String name, int min, int max) {
        if (!has(name)) {
            throw error("the " + tag + " has no \"" + name + "\"");
        }
        double value = number(name, 0);
        if (value != (int) value || value < min || value > max) {
            throw mustBe(name, "from " + min + " to " + max);
        }
        return (int) value;
    }

    /** Returns a tile's number with its flips, or 0. */
    int gid() {
        double value = number("gid", 0);
        if (value != (long) value || value < Integer.MIN_VALUE || value > 0xffff_ffffL) {
            throw mustBe("gid", "a whole number that fits 32 bits");
        }
        return (int) (long) value;
    }

    boolean flag(String name, boolean absent) {
        return switch (word(name)) {
            case "" -> absent;
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw mustBe(name, "true, false, 1 or 0");
        };
    }

    /** Returns a colour as {@code 0xAARRGGBB}. */
    int color(String name, int absent) {
        if (!has(name)) {
            return absent;
        }
        String digits = word(name).substring(word(name).startsWith("#") ? 1 : 0);
        if (!digits.matches("(\\p{XDigit}{2}){3,4}")) {
            throw mustBe(name, "a colour as #RRGGBB or #AARRGGBB");
        }
        return HexFormat.fromHexDigits(digits) | (digits.length() == 6 ? 0xff00_0000 : 0);
    }

    /** Returns which of some keywords an attribute is. The first is its default. */
    int oneOf(String name, String... words) {
        int index = has(name) ? Arrays.asList(words).indexOf(word(name)) : 0;
        if (index < 0) {
            throw mustBe(name, "one of " + String.join(", ", words));
        }
        return index;
    }

    /** Returns the constant that an attribute names, with or without hyphens. */
    <E extends Enum<E>> E choice(String name, E absent) {
        if (!has(name)) {
            return absent;
        }
        List<String> words = new ArrayList<>();
        for (E constant : absent.getDeclaringClass().getEnumConstants()) {
            String word = constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
            if (word.replace("-", "").equals(word(name).replace("-", ""))) {
                return constant;
            }
            words.add(word);
        }
        throw mustBe(name, "one of " + String.join(", ", words));
    }

    /** Returns the file that an attribute names, beside this element's own. */
    Path path(String name) {
        return checked(() -> file.resolveSibling(text(name).replace('\\', '/')).normalize());
    }

    /** Builds something, reporting an {@link IllegalArgumentException} as an error here. */
    <T> T checked(Supplier<T> builder) {
        try {
            return builder.get();
        } catch (IllegalArgumentException e) {
            throw new FormatException(place(), String.valueOf(e.getMessage()), e);
        }
    }

    String place() {
        return file + ":" + line;
    }

    FormatException error(String problem) {
        return new FormatException(place(), problem);
    }

    FormatException mustBe(String name, String what) {
        String found = text(name).length() > 60 ? text(name).substring(0, 57) + "..." : text(name);
        return error("the " + tag + "'s \"" + name + "\" is \"" + found + "\", but must be " + what);
    }
}
