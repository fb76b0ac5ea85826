package dev.brume.runtime.cull;

import java.util.Arrays;
import java.util.Objects;

/** The handles that a query found, each once. Reuse one: every query starts it afresh and keeps its storage. */
public sealed class PropList permits VisibleProps, RayHits {
    /** Room past the last handle, so that a group of eight can be written before it is known how many stay. */
    private static final int SLACK = 8;

    int[] handles = new int[SLACK];
    int count;

    /** Creates an empty list. */
    public PropList() {}

    /** Returns how many props were found. */
    public final int count() {
        return count;
    }

    /** Returns the handle at an index from 0 to {@code count() - 1}. */
    public final int handle(int index) {
        return handles[Objects.checkIndex(index, count)];
    }

    /** Returns the handles in a new array. */
    public final int[] toArray() {
        return Arrays.copyOf(handles, count);
    }

    /** Empties the list and makes room for so many handles, which the unchecked ways of adding rely on. */
    void reset(int capacity) {
        count = 0;
        if (handles.length < capacity + SLACK) {
            handles = new int[capacity + capacity / 8 + 2 * SLACK];
        }
    }

    final void add(int handle) {
        if (count == handles.length) {
            handles = Arrays.copyOf(handles, 2 * count);
        }
        handles[count++] = handle;
    }

    final void addRange(int[] source, int from, int to) {
        System.arraycopy(source, from, handles, count, to - from);
        count += to - from;
    }

    /** Adds those of the eight handles at {@code from} whose bits are set, with no branch. */
    final void addChosen(int[] source, int from, int chosen) {
        int[] target = handles;
        int end = count;
        for (int i = 0; i < 8; i++) {
            target[end] = source[from + i];
            end += chosen >> i & 1;
        }
        count = end;
    }
}
