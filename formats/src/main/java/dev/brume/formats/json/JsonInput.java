package dev.brume.formats.json;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import dev.brume.formats.FormatException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A strict JSON document, read as a stream. The caller walks through what is large and takes what is small as a
 * {@link JsonValue}. Every failure is a {@link FormatException} that names the file and the line.
 */
public final class JsonInput {
    private static final String CUT_SHORT = "is cut short: the JSON ends too soon";

    private final String fileName;
    private final LineByLineReader lines;
    private final JsonReader reader;

    /** Reads a whole document. */
    @FunctionalInterface
    public interface Decoder<T> {
        /** Takes exactly one value from the input. */
        T decode(JsonInput in) throws IOException;
    }

    /** Reads one member of an object, or one item of a list. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes exactly one value from the input; an item's key is its list's. */
        void visit(String key) throws IOException;
    }

    private JsonInput(String fileName, Reader text) {
        this.fileName = fileName;
        lines = new LineByLineReader(fileName, text);
        reader = new JsonReader(lines);
        reader.setStrictness(Strictness.STRICT);
    }

    /** Decodes a document in UTF-8, leaving the stream open. */
    public static <T> T read(String fileName, InputStream bytes, Decoder<T> decoder) {
        return new JsonInput(fileName, new InputStreamReader(bytes, StandardCharsets.UTF_8.newDecoder()))
                .decode(decoder);
    }

    /** Parses a small document. */
    public static JsonValue parse(String fileName, String text) {
        return new JsonInput(fileName, new StringReader(text)).decode(in -> in.value(""));
    }

    /** Returns the line of what was last read. */
    public int line() {
        return lines.line();
    }

    /** Returns, for the caller to throw, an error on the current line. */
    public FormatException error(String problem) {
        return errorAt(line(), problem);
    }

    /** Returns, for the caller to throw, an error on an earlier line. */
    public FormatException errorAt(int line, String problem) {
        return new FormatException(fileName + ":" + line, problem);
    }

    /** Walks through an object, which messages call {@code key}. */
    public void forEachMember(String key, Visitor visitor) throws IOException {
        expect(JsonToken.BEGIN_OBJECT, key, "an object");
        reader.beginObject();
        Set<String> seen = new HashSet<>();
        while (reader.hasNext()) {
            String member = reader.nextName();
            if (!seen.add(member)) {
                throw error("has the key \"" + member + "\" twice");
            }
            visitor.visit(member);
        }
        reader.endObject();
    }

    /** Walks through a list, which messages call {@code key}. */
    public void forEachItem(String key, Visitor visitor) throws IOException {
        expect(JsonToken.BEGIN_ARRAY, key, "a list");
        reader.beginArray();
        while (reader.hasNext()) {
            visitor.visit(key);
        }
        reader.endArray();
    }

    /** Returns whether the next value is a list. */
    public boolean isAtList() throws IOException {
        return reader.peek() == JsonToken.BEGIN_ARRAY;
    }

    /** Takes a whole number of 32 bits, signed or not, and allocates nothing; messages call it {@code key}. */
    public int bits(String key) throws IOException {
        try {
            long value = reader.peek() == JsonToken.NUMBER ? reader.nextLong() : Long.MAX_VALUE;
            return Math.toIntExact(value >>> 32 == 0 ? (int) value : value);
        } catch (NumberFormatException | ArithmeticException e) {
            throw error(JsonValue.subject(key) + " must have only whole numbers that fit 32 bits");
        }
    }

    /** Passes over the next value. */
    public void skip() throws IOException {
        reader.skipValue();
    }

    /** Returns whether the next value is JSON's null, without taking it. */
    public boolean nextIsNull() throws IOException {
        return reader.peek() == JsonToken.NULL;
    }

    /** Takes the next value whole; messages call it {@code key}. */
    public JsonValue value(String key) throws IOException {
        JsonToken kind = reader.peek();
        int line = line();
        String text = "";
        List<JsonValue> children = List.of();
        switch (kind) {
            case BEGIN_OBJECT, BEGIN_ARRAY -> children = children(kind, key);
            case BOOLEAN -> text = String.valueOf(reader.nextBoolean());
            case NULL -> {
                reader.nextNull();
                text = "null";
            }
            default -> text = reader.nextString();
        }
        return new JsonValue(fileName, line, key, kind, text, children);
    }

    /** Returns an object made of members that were taken one at a time. */
    public JsonValue objectOf(List<JsonValue> members) {
        return objectOf(1, "", members);
    }

    /** The same, for an object called {@code key} that began on an earlier line. */
    public JsonValue objectOf(int line, String key, List<JsonValue> members) {
        return new JsonValue(fileName, line, key, JsonToken.BEGIN_OBJECT, "", members);
    }

    private List<JsonValue> children(JsonToken kind, String key) throws IOException {
        List<JsonValue> children = new ArrayList<>();
        Visitor collector = childKey -> children.add(value(childKey));
        if (kind == JsonToken.BEGIN_OBJECT) {
            forEachMember(key, collector);
        } else {
            forEachItem(key, collector);
        }
        return children;
    }

    private void expect(JsonToken kind, String key, String what) throws IOException {
        if (reader.peek() != kind) {
            throw error(JsonValue.subject(key) + " must be " + what);
        }
    }

    private <T> T decode(Decoder<T> decoder) {
        try {
            T value = decoder.decode(this);
            expect(JsonToken.END_DOCUMENT, "", "one value");
            return value;
        } catch (EOFException e) {
            throw error(CUT_SHORT);
        } catch (MalformedJsonException e) {
            throw error(lines.isAtEnd() ? CUT_SHORT : "is not valid JSON" + describe(e));
        } catch (CharacterCodingException e) {
            throw FormatException.notUtf8(fileName, e);
        } catch (IOException e) {
            throw FormatException.unreadable(fileName, e);
        }
    }

    /** Keeps the column and the cause of Gson's message, and drops its advice to programmers. */
    private static String describe(MalformedJsonException e) {
        Matcher parts = Pattern.compile("(.*?) at line \\d+ column (\\d+)").matcher(String.valueOf(e.getMessage()));
        if (!parts.find()) {
            return "";
        }
        String cause = parts.group(1);
        if (cause.contains("Strictness") || cause.equals("Expected name")) {
            cause = "look for a stray comma, a comment or missing double quotes";
        } else if (cause.equals("Unterminated object") || cause.equals("Unterminated array")) {
            cause = "a comma or a closing bracket is missing before this";
        }
        return " near column " + parts.group(2) + ": " + cause;
    }
}
