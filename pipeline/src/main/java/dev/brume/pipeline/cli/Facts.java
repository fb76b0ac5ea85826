package dev.brume.pipeline.cli;

import dev.brume.formats.json.JsonFields;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Named values that print as a JSON object or as lines for people. A value may be a list, or more facts. */
final class Facts {
    private static final MathContext READABLE = new MathContext(6);

    private final Map<String, Object> values = new LinkedHashMap<>();

    Facts put(String key, Object value) {
        values.put(key, value);
        return this;
    }

    Facts putAll(Facts more) {
        values.putAll(more.values);
        return this;
    }

    JsonFields toJson() {
        return JsonFields.of(values, Facts::toJson);
    }

    /** Returns an indented line for each fact, and for each item of a list of facts. */
    List<String> toLines() {
        int width = values.keySet().stream()
                .mapToInt(key -> words(key).length())
                .max()
                .orElse(0);
        List<String> lines = new ArrayList<>();
        values.forEach((key, value) -> {
            boolean table = value instanceof List<?> items && !items.isEmpty() && items.get(0) instanceof Facts;
            String label = words(key);
            for (Object row : table ? (List<?>) value : List.of(value)) {
                lines.add("  " + label + " ".repeat(width + 2 - label.length()) + toText(row));
                label = "";
            }
        });
        return lines;
    }

    private static Object toJson(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Facts::toJson).toList();
        }
        return value instanceof Facts facts ? facts.toJson() : value;
    }

    private static String toText(Object value) {
        if (value instanceof Facts facts) {
            return facts.values.entrySet().stream()
                    .map(fact ->
                            (fact.getKey().equals("name") ? "" : words(fact.getKey()) + " ") + toText(fact.getValue()))
                    .collect(Collectors.joining(", "));
        }
        if (value instanceof List<?> items) {
            String joined = items.stream().map(Facts::toText).collect(Collectors.joining(", "));
            return items.isEmpty() ? "none" : items.get(0) instanceof Number ? "(" + joined + ")" : joined;
        }
        if (value instanceof Double number) {
            // Rounding noise, such as 1e-17 in an axis, is not worth reading.
            double rounded = Math.abs(number) < 5e-7 ? 0 : number;
            return new BigDecimal(rounded, READABLE).stripTrailingZeros().toPlainString();
        }
        return value instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : value.toString();
    }

    private static String words(String key) {
        return key.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT);
    }
}
