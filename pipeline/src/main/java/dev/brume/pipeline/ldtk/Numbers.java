package dev.brume.pipeline.ldtk;

import java.util.Arrays;

/** A growing list of whole numbers. */
final class Numbers {
    private int[] values = new int[0];
    private int size;

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Math.max(16, size * 2));
        }
        values[size++] = value;
    }

    int get(int index) {
        return values[index];
    }

    int size() {
        return size;
    }

    /** Returns a number that changes when the list does. */
    long hash() {
        long hash = size;
        for (int i = 0; i < size; i++) {
            hash = Long.rotateLeft((hash ^ values[i]) * 0x9e3779b97f4a7c15L, 29);
        }
        return hash;
    }
}
