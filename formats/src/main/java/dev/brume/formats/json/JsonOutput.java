package dev.brume.formats.json;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * Writes JSON for version control: equal values give equal bytes, a short value takes one line, and a long one has a
 * line for each thing in it. Gson's writer can do only one or the other.
 */
public final class JsonOutput {
    private static final int LONGEST_ONE_LINER = 100;
    private static final int FLUSH_AT = 1 << 15;

    private final OutputStream out;
    private final StringBuilder pending = new StringBuilder();
    private int depth;
    private boolean isFirst = true;

    /** JSON text that is written as it is. */
    public record Verbatim(String json) {}

    /** A value too large to hold, which is produced as it is written. */
    @FunctionalInterface
    public interface Streamed {
        /** Writes one object or list, from {@link #open} to {@link #close}. */
        void writeTo(JsonOutput out);
    }

    private JsonOutput(OutputStream out) {
        this.out = out;
    }

    /** Writes a document in UTF-8, ending with a line break. */
    public static void write(JsonFields document, OutputStream out) throws IOException {
        JsonOutput output = new JsonOutput(out);
        try {
            output.spread(document);
            output.pending.append('\n');
            output.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Returns a value on one line. */
    public static Verbatim oneLine(Object value) {
        StringBuilder line = new StringBuilder();
        appendOneLine(line, value);
        return new Verbatim(line.toString());
    }

    /** Starts an object or a list, with its opening bracket. */
    public void open(char bracket) {
        pending.append(bracket);
        depth++;
        isFirst = true;
    }

    /** Ends an object or a list, with its closing bracket. */
    public void close(char bracket) {
        depth--;
        if (!isFirst) {
            breakLine();
        }
        pending.append(bracket);
        isFirst = false;
    }

    /** Starts a line with a member's key; the caller then opens its value. */
    public void key(String key) {
        appendString(nextLine(), key);
        pending.append(": ");
    }

    /** Writes an item of a list on one line, however long. */
    public void item(Object value) {
        appendOneLine(nextLine(), value);
    }

    /** Starts the line of a list's next item, and returns where to append its JSON. */
    public StringBuilder nextLine() {
        if (pending.length() > FLUSH_AT) {
            flush();
        }
        if (!isFirst) {
            pending.append(',');
        }
        isFirst = false;
        breakLine();
        return pending;
    }

    private void value(Object value) {
        if (value instanceof Streamed streamed) {
            streamed.writeTo(this);
            return;
        }
        int start = pending.length();
        appendOneLine(pending, value);
        // The document's own lists grow by an item at a time, so they are always spread.
        if (!(depth == 1 && value instanceof List) && pending.length() - start <= LONGEST_ONE_LINER) {
            return;
        }
        if (value instanceof JsonFields fields && !fields.isOneLine()) {
            pending.setLength(start);
            spread(fields);
        } else if (value instanceof List<?> items) {
            pending.setLength(start);
            spread(items);
        }
    }

    private void spread(JsonFields fields) {
        open('{');
        fields.members().forEach((key, member) -> {
            if (!JsonFields.isLeftOut(member)) {
                key(key);
                value(member);
            }
        });
        close('}');
    }

    private void spread(List<?> items) {
        open('[');
        for (Object item : items) {
            nextLine();
            value(item);
        }
        close(']');
    }

    private void breakLine() {
        pending.append('\n');
        for (int i = 0; i < depth; i++) {
            pending.append("  ");
        }
    }

    private void flush() {
        try {
            out.write(pending.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        pending.setLength(0);
    }

    private static void appendOneLine(StringBuilder line, Object value) {
        if (value instanceof String text) {
            appendString(line, text);
        } else if (value instanceof Double number) {
            Decimals.append(line, number);
        } else if (value instanceof JsonFields fields) {
            appendObject(line, fields);
        } else if (value instanceof List<?> items) {
            line.append('[');
            for (int i = 0; i < items.size(); i++) {
                appendOneLine(line.append(i == 0 ? "" : ", "), items.get(i));
            }
            line.append(']');
        } else if (value instanceof Verbatim verbatim) {
            line.append(verbatim.json());
        } else if (value instanceof Enum<?> constant) {
            appendString(line, JsonFields.nameOf(constant));
        } else if (value instanceof Boolean || value instanceof Integer || value instanceof Long) {
            line.append(value);
        } else {
            throw new IllegalArgumentException("a " + value.getClass().getName() + " cannot be written as JSON here");
        }
    }

    private static void appendObject(StringBuilder line, JsonFields fields) {
        String separator = "";
        line.append('{');
        for (Map.Entry<String, Object> member : fields.members().entrySet()) {
            if (!JsonFields.isLeftOut(member.getValue())) {
                appendString(line.append(separator), member.getKey());
                appendOneLine(line.append(": "), member.getValue());
                separator = ", ";
            }
        }
        line.append('}');
    }

    private static void appendString(StringBuilder line, String text) {
        line.append('"');
        int plainFrom = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isSurrogate(c) && Character.isSupplementaryCodePoint(text.codePointAt(i))) {
                i++;
            } else if (c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c)) {
                line.append(text, plainFrom, i).append(escape(c));
                plainFrom = i + 1;
            }
        }
        line.append(plainFrom == 0 ? text : text.substring(plainFrom)).append('"');
    }

    private static String escape(char c) {
        return switch (c) {
            case '"', '\\' -> "\\" + c;
            case '\n' -> "\\n";
            case '\t' -> "\\t";
            default -> "\\u" + HexFormat.of().toHexDigits(c);
        };
    }
}
