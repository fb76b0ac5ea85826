package dev.brume.formats.volume;

import java.util.Arrays;

/** Axis-aligned boxes in flat arrays: minX, minY, minZ, maxX, maxY, maxZ for each. */
public final class Boxes {
    /** Floats in a box. */
    public static final int FLOATS = 6;

    private Boxes() {}

    /** Returns whether the box at {@code offset} is finite, with no minimum above its maximum. */
    public static boolean isValid(float[] boxes, int offset) {
        boolean valid = true;
        for (int axis = offset; axis < offset + 3; axis++) {
            valid &= boxes[axis] >= -Float.MAX_VALUE
                    && boxes[axis] <= boxes[axis + 3]
                    && boxes[axis + 3] <= Float.MAX_VALUE;
        }
        return valid;
    }

    /** Returns the exception for a box that is not {@linkplain #isValid valid}, naming its values. */
    public static IllegalArgumentException invalid(String name, float[] boxes, int offset) {
        return new IllegalArgumentException(name + " is "
                + Arrays.toString(Arrays.copyOfRange(boxes, offset, offset + FLOATS))
                + ", but must be finite, with no minimum above its maximum");
    }

    /** Enlarges the box at {@code offset} to hold another, and returns whether it had to. */
    public static boolean include(float[] boxes, int offset, float[] others, int otherOffset) {
        boolean grew = false;
        for (int axis = 0; axis < 3; axis++) {
            if (others[otherOffset + axis] < boxes[offset + axis]) {
                boxes[offset + axis] = others[otherOffset + axis];
                grew = true;
            }
            if (others[otherOffset + axis + 3] > boxes[offset + axis + 3]) {
                boxes[offset + axis + 3] = others[otherOffset + axis + 3];
                grew = true;
            }
        }
        return grew;
    }

    /** Writes the smallest box around {@code count} boxes, at least one, that start at {@code offset}. */
    public static void union(float[] boxes, int offset, int count, float[] out, int outOffset) {
        for (int axis = 0; axis < 3; axis++) {
            float min = Float.POSITIVE_INFINITY;
            float max = Float.NEGATIVE_INFINITY;
            for (int box = 0; box < count; box++) {
                min = Math.min(min, boxes[offset + box * FLOATS + axis]);
                max = Math.max(max, boxes[offset + box * FLOATS + axis + 3]);
            }
            out[outOffset + axis] = min;
            out[outOffset + axis + 3] = max;
        }
    }

    /** Returns the box at {@code offset} as a value. */
    public static Aabb toAabb(float[] boxes, int offset) {
        return new Aabb(
                new Vec3(boxes[offset], boxes[offset + 1], boxes[offset + 2]),
                new Vec3(boxes[offset + 3], boxes[offset + 4], boxes[offset + 5]));
    }

    /** Returns how many boxes an array holds, having checked each. */
    static int checkAll(String owner, float[] boxes) {
        if (boxes.length % FLOATS != 0) {
            throw new IllegalArgumentException(
                    owner + " boxes have " + boxes.length + " values, but must have " + FLOATS + " each");
        }
        for (int offset = 0; offset < boxes.length; offset += FLOATS) {
            if (!isValid(boxes, offset)) {
                throw invalid("the box of " + owner + " " + offset / FLOATS, boxes, offset);
            }
        }
        return boxes.length / FLOATS;
    }
}
