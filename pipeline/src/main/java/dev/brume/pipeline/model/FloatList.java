package dev.brume.pipeline.model;

import java.util.Arrays;

/** A growing array of floats. */
final class FloatList {
    private float[] values = new float[48];
    private int size;

    void add(float value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = value;
    }

    void add(float[] source, int from, int count) {
        for (int i = 0; i < count; i++) {
            add(source[from + i]);
        }
    }

    void add(FloatList source, int from, int count) {
        add(source.values, from, count);
    }

    float get(int index) {
        return values[index];
    }

    int size() {
        return size;
    }

    float[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
