package dev.brume.runtime.cull;

import dev.brume.formats.volume.Boxes;

/**
 * Up to six planes with unit normals that point inward, and tests of eight boxes at a time against them.
 *
 * <p>A set of planes is a {@code long} with bit {@code 8 * plane} set for each. That leaves a byte for each plane, to
 * say which of eight boxes cross it; shifting those bytes by a box's index gives the planes that its children need.
 */
final class Planes {
    /** The bits that a set of planes can have. */
    static final long ALL = 0x0000_0101_0101_0101L;

    /** The normal and offset of each plane. */
    private final float[] equations = new float[6 * 4];

    /** For each plane and axis, which float of a box is the furthest inward; the outermost is {@link #opposite}. */
    private final int[] innermost = new int[6 * 4];

    private int count;

    void clear() {
        count = 0;
    }

    /** Adds a plane, unless it is degenerate or at infinity. */
    void add(double a, double b, double c, double d) {
        double scale = 1 / Math.sqrt(a * a + b * b + c * c);
        float offset = (float) (d * scale);
        if (!Float.isFinite(offset)) {
            return;
        }
        int at = 4 * count++;
        equations[at] = (float) (a * scale);
        equations[at + 1] = (float) (b * scale);
        equations[at + 2] = (float) (c * scale);
        // Adding zero turns -0 into 0, so that the sign bit of a distance is set only when it is negative.
        equations[at + 3] = offset + 0f;
        innermost[at] = a < 0 ? 0 : 3;
        innermost[at + 1] = b < 0 ? 1 : 4;
        innermost[at + 2] = c < 0 ? 2 : 5;
    }

    /** Returns the set of all the planes. */
    long active() {
        return ALL & ((1L << (8 * count)) - 1);
    }

    /** Returns a bit for each of the eight boxes from {@code offset} that lies wholly outside a plane of the set. */
    int outside(float[] boxes, int offset, long set) {
        int outside = 0;
        for (; set != 0 && outside != 0xff; set &= set - 1) {
            int at = lowest(set);
            outside |=
                    behind(at, boxes, offset + innermost[at], offset + innermost[at + 1], offset + innermost[at + 2]);
        }
        return outside;
    }

    /** Returns, in the byte of each plane of the set, a bit for each of eight boxes that is not wholly inside it. */
    long crossing(float[] boxes, int offset, long set) {
        long crossing = 0;
        for (; set != 0; set &= set - 1) {
            int at = lowest(set);
            long eight =
                    behind(at, boxes, offset + opposite(at, 0), offset + opposite(at, 1), offset + opposite(at, 2));
            crossing |= eight << Long.numberOfTrailingZeros(set);
        }
        return crossing;
    }

    /** Returns the planes of the set that one box crosses, or -1 if it lies wholly outside one. */
    long crossedBy(float[] box, long set) {
        long crossed = 0;
        for (; set != 0; set &= set - 1) {
            int at = lowest(set);
            if (distance(at, box[innermost[at]], box[innermost[at + 1]], box[innermost[at + 2]]) < 0) {
                return -1;
            }
            if (distance(at, box[opposite(at, 0)], box[opposite(at, 1)], box[opposite(at, 2)]) < 0) {
                crossed |= Long.lowestOneBit(set);
            }
        }
        return crossed;
    }

    boolean mayTouchBox(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        for (int at = 0; at < 4 * count; at += 4) {
            float x = innermost[at] < 3 ? minX : maxX;
            float y = innermost[at + 1] < 3 ? minY : maxY;
            float z = innermost[at + 2] < 3 ? minZ : maxZ;
            if (distance(at, x, y, z) < 0) {
                return false;
            }
        }
        return true;
    }

    boolean mayTouchSphere(double x, double y, double z, double radius, long set) {
        // The normals are of unit length only to float precision.
        double limit = -radius * (1 + 0x1p-22);
        for (; set != 0; set &= set - 1) {
            int at = lowest(set);
            if (along(at, x, y, z) + equations[at + 3] < limit) {
                return false;
            }
        }
        return true;
    }

    /** Tests a box that may be sheared, given as its centre and then the three vectors from there to its faces. */
    boolean mayTouchOriented(double[] box, long set) {
        for (; set != 0; set &= set - 1) {
            int at = lowest(set);
            double radius = Math.abs(along(at, box[3], box[4], box[5]))
                    + Math.abs(along(at, box[6], box[7], box[8]))
                    + Math.abs(along(at, box[9], box[10], box[11]));
            if (along(at, box[0], box[1], box[2]) + equations[at + 3] < -radius) {
                return false;
            }
        }
        return true;
    }

    /** Returns a bit for each of eight corners, a box apart, that is behind a plane. Unrolled, and with no branch. */
    private int behind(int at, float[] boxes, int x, int y, int z) {
        return sign(at, boxes, x, y, z, 7) << 7
                | sign(at, boxes, x, y, z, 0)
                | sign(at, boxes, x, y, z, 1) << 1
                | sign(at, boxes, x, y, z, 2) << 2
                | sign(at, boxes, x, y, z, 3) << 3
                | sign(at, boxes, x, y, z, 4) << 4
                | sign(at, boxes, x, y, z, 5) << 5
                | sign(at, boxes, x, y, z, 6) << 6;
    }

    private int sign(int at, float[] boxes, int x, int y, int z, int box) {
        int step = box * Boxes.FLOATS;
        return Float.floatToRawIntBits(distance(at, boxes[x + step], boxes[y + step], boxes[z + step])) >>> 31;
    }

    /** Every test of a box goes through this. Rounding keeps order, so a node never disagrees with its children. */
    private float distance(int at, float x, float y, float z) {
        return (equations[at] * x + equations[at + 1] * y) + (equations[at + 2] * z + equations[at + 3]);
    }

    private double along(int at, double x, double y, double z) {
        return equations[at] * x + equations[at + 1] * y + equations[at + 2] * z;
    }

    private int opposite(int at, int axis) {
        return 2 * axis + 3 - innermost[at + axis];
    }

    /** Returns where the first plane of a set starts in the arrays. */
    private static int lowest(long set) {
        return Long.numberOfTrailingZeros(set) >> 1;
    }
}
