package dev.brume.pipeline.export;

import dev.brume.formats.json.Decimals;
import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.volume.Vec3;
import java.util.List;
import java.util.function.IntFunction;

/** The lists of an export: long ones that are made as they are written, and vectors. */
final class JsonLists {
    private JsonLists() {}

    static JsonOutput.Streamed streamed(int count, IntFunction<JsonFields> items) {
        return out -> {
            out.open('[');
            for (int i = 0; i < count; i++) {
                out.item(items.apply(i));
            }
            out.close(']');
        };
    }

    /** Returns the whole numbers from {@code first} on, without an object for each. */
    static JsonOutput.Verbatim range(int first, int count) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < count; i++) {
            text.append(i == 0 ? "" : ",").append(first + i);
        }
        return new JsonOutput.Verbatim(text.append(']').toString());
    }

    /** Returns values to the nearest {@code 1 / scale}, a power of ten, which hides the noise of floats. */
    static JsonOutput.Verbatim rounded(int scale, double... values) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < values.length; i++) {
            text.append(i == 0 ? "" : ", ");
            if (Math.abs(values[i]) < 1e10) {
                Decimals.appendFixed(text, Math.round(values[i] * scale), scale);
            } else {
                Decimals.append(text, values[i]);
            }
        }
        return new JsonOutput.Verbatim(text.append(']').toString());
    }

    static List<Double> exact(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }
}
