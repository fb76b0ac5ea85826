package dev.brume.runtime.cull;

import dev.brume.formats.volume.Boxes;
import org.jspecify.annotations.Nullable;

/** A square of the {@link Overlay}'s quadtree. It holds either handles or up to four smaller buckets. */
final class Bucket {
    static final int CAPACITY = 64;

    /** Holds every box below. It may be larger than they need, and may reach past the square. */
    final float[] bounds = new float[Boxes.FLOATS];

    final int[] handles = new int[CAPACITY];
    final @Nullable Bucket[] children = new Bucket[4];

    @Nullable
    Bucket parent;

    boolean isSplit;

    /** The number of handles here or below. */
    int count;

    double x;
    double z;
    double half;

    void reset(@Nullable Bucket parent, double x, double z, double half) {
        this.parent = parent;
        this.x = x;
        this.z = z;
        this.half = half;
        isSplit = false;
        count = 0;
        clearBounds();
    }

    void clearBounds() {
        for (int axis = 0; axis < 3; axis++) {
            bounds[axis] = Float.POSITIVE_INFINITY;
            bounds[axis + 3] = Float.NEGATIVE_INFINITY;
        }
    }

    boolean encloses(float[] boxes, int offset) {
        return boxes[offset] >= bounds[0]
                && boxes[offset + 1] >= bounds[1]
                && boxes[offset + 2] >= bounds[2]
                && boxes[offset + 3] <= bounds[3]
                && boxes[offset + 4] <= bounds[4]
                && boxes[offset + 5] <= bounds[5];
    }

    /** Returns whether a box's centre is in the square, enlarged by a factor. */
    boolean covers(float[] boxes, int offset, double factor) {
        return Math.abs(centre(boxes, offset) - x) <= half * factor
                && Math.abs(centre(boxes, offset + 2) - z) <= half * factor;
    }

    /** Returns the quarter that a box's centre is in: bit 0 for greater X, and bit 1 for greater Z. */
    int quarterOf(float[] boxes, int offset) {
        return (centre(boxes, offset) < x ? 0 : 1) | (centre(boxes, offset + 2) < z ? 0 : 2);
    }

    int emptiestQuarter() {
        int emptiest = 0;
        int fewest = Integer.MAX_VALUE;
        for (int quarter = 0; quarter < 4; quarter++) {
            Bucket child = children[quarter];
            int held = child == null ? 0 : child.count;
            if (held < fewest) {
                fewest = held;
                emptiest = quarter;
            }
        }
        return emptiest;
    }

    /** Returns where a quarter's centre lies along X (axis 0) or Z (axis 1), as -1 or 1. */
    static int side(int quarter, int axis) {
        return (quarter >> axis & 1) * 2 - 1;
    }

    private static double centre(float[] boxes, int min) {
        return ((double) boxes[min] + boxes[min + 3]) / 2;
    }
}
