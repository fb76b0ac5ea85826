package dev.brume.formats.volume;

import java.util.Arrays;

/**
 * Orders boxes for a {@link CullTree}. Each range is cut across its longest axis at the node boundary nearest its
 * middle, so that every node but the last of a level is full and the centres of siblings do not mingle.
 */
final class SpatialOrder {
    /** So many centres are enough to tell which axis of a range is longest. */
    private static final int SAMPLES = 32;

    /** Partitions after which a selection gives up on its pivots and sorts. */
    private static final int MAX_ROUNDS = 64;

    /** As {@link #sortable} has them, since integers compare faster. */
    private final int[] centres;

    /** A coordinate in the high half and the box's index in the low, so that no two keys are equal. */
    private final long[] keys;

    private SpatialOrder(float[] boxes, int count) {
        centres = new int[count * 3];
        keys = new long[count];
        for (int box = 0; box < count; box++) {
            keys[box] = box;
            for (int axis = 0; axis < 3; axis++) {
                int min = box * Boxes.FLOATS + axis;
                centres[box * 3 + axis] = sortable(boxes[min] / 2 + boxes[min + 3] / 2);
            }
        }
    }

    /** Returns the index of the box for each place. */
    static int[] of(float[] boxes, int count) {
        SpatialOrder sorter = new SpatialOrder(boxes, count);
        sorter.split(0, count, -1);
        int[] order = new int[count];
        Arrays.setAll(order, place -> (int) sorter.keys[place]);
        return order;
    }

    private void split(int from, int to, int keyedAxis) {
        if (to - from <= CullTree.WIDTH) {
            return;
        }
        int childSpan = CullTree.WIDTH;
        while (childSpan * CullTree.WIDTH < to - from) {
            childSpan *= CullTree.WIDTH;
        }
        int children = (to - from + childSpan - 1) / childSpan;
        int middle = from + children / 2 * childSpan;
        int axis = longestAxis(from, to);
        if (axis != keyedAxis) {
            for (int i = from; i < to; i++) {
                int box = (int) keys[i];
                keys[i] = (long) centres[box * 3 + axis] << 32 | box;
            }
        }
        select(from, to, middle);
        split(from, middle, axis);
        split(middle, to, axis);
    }

    private int longestAxis(int from, int to) {
        int step = Math.max(1, (to - from) / SAMPLES);
        int minX = Integer.MAX_VALUE;
        int minY = Integer.MAX_VALUE;
        int minZ = Integer.MAX_VALUE;
        int maxX = 0;
        int maxY = 0;
        int maxZ = 0;
        for (int i = from; i < to; i += step) {
            int at = (int) keys[i] * 3;
            minX = Math.min(minX, centres[at]);
            maxX = Math.max(maxX, centres[at]);
            minY = Math.min(minY, centres[at + 1]);
            maxY = Math.max(maxY, centres[at + 1]);
            minZ = Math.min(minZ, centres[at + 2]);
            maxZ = Math.max(maxZ, centres[at + 2]);
        }
        float x = valueOf(maxX) - valueOf(minX);
        float y = valueOf(maxY) - valueOf(minY);
        float z = valueOf(maxZ) - valueOf(minZ);
        return y > x && y > z ? 1 : z > x ? 2 : 0;
    }

    /** Moves the smallest keys of a range before {@code middle}. */
    private void select(int from, int to, int middle) {
        for (int round = 0; from < middle && middle < to; round++) {
            if (round == MAX_ROUNDS) {
                Arrays.sort(keys, from, to);
                return;
            }
            int pivot = partition(from, to);
            if (pivot < middle) {
                from = pivot + 1;
            } else {
                to = pivot;
            }
        }
    }

    /** Lomuto's partition, with no branch to mispredict. Returns where the pivot ends up. */
    private int partition(int from, int to) {
        int quarter = (to - from) / 4;
        int chosen = medianOf(from + quarter, from + (to - from) / 2, to - 1 - quarter);
        long pivot = keys[chosen];
        keys[chosen] = keys[to - 1];
        int boundary = from;
        for (int i = from; i < to - 1; i++) {
            long key = keys[i];
            keys[i] = keys[boundary];
            keys[boundary] = key;
            boundary += (int) ((key - pivot) >>> 63);
        }
        keys[to - 1] = keys[boundary];
        keys[boundary] = pivot;
        return boundary;
    }

    private int medianOf(int a, int b, int c) {
        if ((keys[a] < keys[b]) == (keys[b] < keys[c])) {
            return b;
        }
        return (keys[a] < keys[b]) == (keys[a] < keys[c]) ? c : a;
    }

    /** Returns 31 bits that order as the float does, which leaves room to subtract two keys. */
    private static int sortable(float value) {
        int bits = Float.floatToRawIntBits(value);
        return (bits ^ (bits >> 31 | Integer.MIN_VALUE)) >>> 1;
    }

    private static float valueOf(int sortable) {
        int bits = sortable << 1;
        return Float.intBitsToFloat(bits < 0 ? bits ^ Integer.MIN_VALUE : ~bits);
    }
}
