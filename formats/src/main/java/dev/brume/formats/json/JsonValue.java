package dev.brume.formats.json;

import com.google.gson.stream.JsonToken;
import dev.brume.formats.FormatException;
import dev.brume.formats.io.BinaryFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows its line, so that asking it for the wrong type gives an error that says where. It also
 * remembers which members were asked for: the rest are the keys that this version does not know.
 */
public final class JsonValue {
    private final String fileName;
    private final int line;
    private final String key;
    private final JsonToken kind;
    private final String text;
    private final List<JsonValue> children;
    private boolean known;

    JsonValue(String fileName, int line, String key, JsonToken kind, String text, List<JsonValue> children) {
        this.fileName = fileName;
        this.line = line;
        this.key = key;
        this.kind = kind;
        this.text = text;
        this.children = children;
    }

    /** Returns the line on which it starts. */
    public int line() {
        return line;
    }

    /** Returns its key in the object that holds it, or that of the list that does. */
    public String key() {
        return key;
    }

    /** Returns, for the caller to throw, an error on this value's line. */
    public FormatException error(String problem) {
        return new FormatException(fileName + ":" + line, problem);
    }

    /** Returns, for the caller to throw, an error that says what this value should have been. */
    public FormatException mustBe(String what) {
        String found = isObject() ? "an object" : isList() ? "a list" : isText() ? '"' + text + '"' : text;
        String brief = found.length() > 60 ? found.substring(0, 57) + "..." : found;
        return error(subject(key) + " is " + brief + ", but must be " + what);
    }

    /** Decodes this value, reporting an {@link IllegalArgumentException} as an error on its line. */
    public <T> T as(Function<JsonValue, T> decoder) {
        try {
            return decoder.apply(this);
        } catch (IllegalArgumentException e) {
            throw new FormatException(fileName + ":" + line, String.valueOf(e.getMessage()), e);
        }
    }

    /** Checks that this object is a document of a format, called {@code description}, in a version that is known. */
    public void checkFormat(String format, int newestVersion, String description) {
        JsonValue found = isObject() ? find("format") : null;
        if (found == null || !found.text.equals(format)) {
            throw new FormatException(
                    fileName, "is not a Brume " + description + ": it has no \"format\": \"" + format + "\"");
        }
        long version = get("version").asLong();
        if (version < 1 || version > newestVersion) {
            throw get("version").error(BinaryFormat.unknownVersion(description, version, newestVersion));
        }
    }

    /** Returns whether it is an object. */
    public boolean isObject() {
        return kind == JsonToken.BEGIN_OBJECT;
    }

    /** Returns whether it is a list. */
    public boolean isList() {
        return kind == JsonToken.BEGIN_ARRAY;
    }

    /** Returns whether it is a string. */
    public boolean isText() {
        return kind == JsonToken.STRING;
    }

    /** Returns whether it is a number. */
    public boolean isNumber() {
        return kind == JsonToken.NUMBER;
    }

    /** Returns whether it is JSON's null. */
    public boolean isNull() {
        return kind == JsonToken.NULL;
    }

    /** Returns a string's text, or a number, flag or null as it was spelled; an object or a list gives nothing. */
    public String spelling() {
        return text;
    }

    /** Returns it as a string. */
    public String asText() {
        if (!isText()) {
            throw mustBe("text in double quotes");
        }
        return text;
    }

    /** Returns it as true or false. */
    public boolean asFlag() {
        if (kind != JsonToken.BOOLEAN) {
            throw mustBe("true or false");
        }
        return text.equals("true");
    }

    /** Returns it as a finite number. */
    public double asNumber() {
        double value = isNumber() ? Double.parseDouble(text) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw mustBe("a number");
        }
        return value;
    }

    /** Returns it as a whole number of 64 bits. */
    public long asLong() {
        if (isInteger()) {
            try {
                return Long.parseLong(text);
            } catch (NumberFormatException e) {
                throw mustBe("a whole number that fits 64 bits");
            }
        }
        double value = isNumber() ? asNumber() : Double.NaN;
        if (value != Math.rint(value) || Math.abs(value) > 0x1p53) {
            throw mustBe("a whole number");
        }
        return (long) value;
    }

    /** Returns it as a whole number of 32 bits. */
    public int asInt() {
        long value = asLong();
        if (value != (int) value) {
            throw mustBe("a whole number that fits 32 bits");
        }
        return (int) value;
    }

    /** Returns {@code #RRGGBB} or {@code #AARRGGBB} as {@code 0xAARRGGBB}. */
    public int asColor() {
        if (!asText().matches("#(\\p{XDigit}{2}){3,4}")) {
            throw mustBe("a colour as #RRGGBB or #AARRGGBB");
        }
        return HexFormat.fromHexDigits(text, 1, text.length()) | (text.length() == 7 ? 0xff00_0000 : 0);
    }

    /** Returns the constant that it names, in any letter case. */
    public <E extends Enum<E>> E asChoice(Class<E> type) {
        for (E constant : type.getEnumConstants()) {
            if (JsonFields.nameOf(constant).equalsIgnoreCase(asText())) {
                return constant;
            }
        }
        List<String> names =
                Arrays.stream(type.getEnumConstants()).map(JsonFields::nameOf).toList();
        throw mustBe("one of " + String.join(", ", names));
    }

    /** Returns it as a list, with each item decoded. */
    public <T> List<T> asList(Function<JsonValue, T> decoder) {
        if (!isList()) {
            throw mustBe("a list");
        }
        List<T> items = new ArrayList<>(children.size());
        for (JsonValue item : children) {
            items.add(item.as(decoder));
        }
        return items;
    }

    /** Returns it as an object whose keys are data, with each member decoded. */
    public <T> Map<String, T> asMap(Function<JsonValue, T> decoder) {
        Map<String, T> decoded = new TreeMap<>();
        for (JsonValue member : members()) {
            member.known = true;
            decoded.put(member.key, member.as(decoder));
        }
        return decoded;
    }

    /** Returns a member of this object, or null if it is absent or is JSON's null. */
    public @Nullable JsonValue find(String key) {
        List<JsonValue> members = members();
        for (int i = 0; i < members.size(); i++) {
            JsonValue member = members.get(i);
            if (member.key.equals(key)) {
                member.known = true;
                return member.kind == JsonToken.NULL ? null : member;
            }
        }
        return null;
    }

    /** Returns a member that this object must have. */
    public JsonValue get(String key) {
        JsonValue member = find(key);
        if (member == null) {
            throw error("\"" + key + "\" is missing" + (this.key.isEmpty() ? "" : " in " + subject(this.key)));
        }
        return member;
    }

    /** Decodes a member, or returns null if it is absent. */
    public <T> @Nullable T optional(String key, Function<JsonValue, T> decoder) {
        JsonValue member = find(key);
        return member == null ? null : member.as(decoder);
    }

    /** Decodes a member, or returns {@code absent}. */
    public <T> T get(String key, Function<JsonValue, T> decoder, T absent) {
        JsonValue member = find(key);
        return member == null ? absent : member.as(decoder);
    }

    /** Returns a string member, which is empty by default. */
    public String text(String key) {
        JsonValue member = find(key);
        return member == null ? "" : member.asText();
    }

    /** Returns a member that is true or false. */
    public boolean flag(String key, boolean absent) {
        JsonValue member = find(key);
        return member == null ? absent : member.asFlag();
    }

    /** Returns a number member. */
    public double number(String key, double absent) {
        JsonValue member = find(key);
        return member == null ? absent : member.asNumber();
    }

    /** Returns a whole number member. */
    public int integer(String key, int absent) {
        JsonValue member = find(key);
        return member == null ? absent : member.asInt();
    }

    /** Returns a member that names a constant. */
    public <E extends Enum<E>> E choice(String key, E absent) {
        JsonValue member = find(key);
        return member == null ? absent : member.asChoice(absent.getDeclaringClass());
    }

    /** Returns a list member, which is empty by default, with each item decoded. */
    public <T> List<T> list(String key, Function<JsonValue, T> decoder) {
        JsonValue member = find(key);
        return member == null ? List.of() : member.asList(decoder);
    }

    /** Returns the members of an object or the items of a list, without counting them as asked for. */
    public List<JsonValue> children() {
        return children;
    }

    /** Returns whether the object that holds it was asked for it. */
    public boolean isKnown() {
        return known;
    }

    /** Returns it in a form that {@link JsonFields} takes, with numbers spelled as they were. */
    public Object toWritable() {
        if (isObject()) {
            JsonFields fields = new JsonFields();
            children.forEach(member -> fields.put(member.key, member.toWritable()));
            return fields;
        }
        if (isList()) {
            return children.stream().map(JsonValue::toWritable).toList();
        }
        return isText() ? text : new JsonOutput.Verbatim(text);
    }

    /** Returns whether it is a number spelled with no point and no exponent. */
    public boolean isInteger() {
        return isNumber() && text.indexOf('.') < 0 && text.indexOf('e') < 0 && text.indexOf('E') < 0;
    }

    static String subject(String key) {
        return key.isEmpty() ? "the document" : "\"" + key + "\"";
    }

    private List<JsonValue> members() {
        if (!isObject()) {
            throw mustBe("an object");
        }
        return children;
    }
}
