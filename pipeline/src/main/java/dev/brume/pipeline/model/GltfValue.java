package dev.brume.pipeline.model;

import dev.brume.formats.FormatException;
import dev.brume.formats.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a glTF file's JSON, where there may be nothing. Errors name its path, such as {@code accessors[2].count},
 * since the JSON of most models is one long line.
 */
record GltfValue(ModelFolder folder, String path, @Nullable JsonValue json) {
    boolean exists() {
        return json != null;
    }

    GltfValue get(String key) {
        if (json != null && !json.isObject()) {
            throw mustBe("an object");
        }
        return new GltfValue(folder, path.isEmpty() ? key : path + "." + key, json == null ? null : json.find(key));
    }

    GltfValue extension(String name) {
        return get("extensions").get(name);
    }

    /** Returns the length of this list, which is 0 if it is absent. */
    int size() {
        return children().size();
    }

    GltfValue item(int index) {
        return new GltfValue(folder, path + "[" + index + "]", children().get(index));
    }

    List<GltfValue> items() {
        List<GltfValue> items = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            items.add(item(i));
        }
        return items;
    }

    /** Returns this number, after checking that it is a place in {@code list}. */
    int indexIn(GltfValue list) {
        int index = count();
        if (index >= list.size()) {
            throw error("is " + index + ", but there are only " + list.size() + " " + list.path);
        }
        return index;
    }

    /** Returns the item of {@code list} that this number refers to. */
    GltfValue in(GltfValue list) {
        return list.item(indexIn(list));
    }

    int count() {
        double value = number(-1);
        if (value < 0 || value > Integer.MAX_VALUE || value != Math.rint(value)) {
            throw mustBe("a whole number from 0 to " + Integer.MAX_VALUE);
        }
        return (int) value;
    }

    int count(int fallback) {
        return exists() ? count() : fallback;
    }

    double number(double fallback) {
        if (json != null && !json.isNumber()) {
            throw mustBe("a number");
        }
        return json == null ? fallback : json.asNumber();
    }

    /** Returns this list of any length. */
    double[] numbers() {
        double[] numbers = new double[size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = item(i).number(0);
        }
        return numbers;
    }

    /** Returns this list, which must be as long as {@code fallback}. */
    double[] numbersOr(double... fallback) {
        if (exists() && size() != fallback.length) {
            throw mustBe("a list of " + fallback.length + " numbers");
        }
        return exists() ? numbers() : fallback;
    }

    String text(String fallback) {
        return json == null ? fallback : json.asText();
    }

    boolean isTrue() {
        return json != null && json.asFlag();
    }

    <E extends Enum<E>> E oneOf(E fallback) {
        return json == null ? fallback : json.asChoice(fallback.getDeclaringClass());
    }

    FormatException error(String problem) {
        return folder.error((path.isEmpty() ? "its JSON" : path) + " " + problem);
    }

    private List<JsonValue> children() {
        if (json != null && !json.isList()) {
            throw mustBe("a list");
        }
        return json == null ? List.of() : json.children();
    }

    private FormatException mustBe(String expected) {
        return error(exists() ? "must be " + expected : "is missing");
    }
}
