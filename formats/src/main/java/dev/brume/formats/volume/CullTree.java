package dev.brume.formats.volume;

import dev.brume.formats.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An immutable, 8-wide tree of boxes that needs no pointers. Level 0 holds the props' boxes. Box {@code i} of each
 * higher level is the smallest around boxes {@code 8i} to {@code 8i + 7} of the level below, so the props under any
 * node are one range of places. The last level is the root alone.
 */
public final class CullTree {
    /** Children of a node. */
    public static final int WIDTH = 8;

    /** The tree of no props. */
    public static final CullTree EMPTY = inOrder(new float[0]);

    private final int count;
    private final float[][] levels;

    /** A new tree, and where its boxes came from. */
    public static final class Built {
        private final CullTree tree;
        private final int[] order;

        private Built(CullTree tree, int[] order) {
            this.tree = tree;
            this.order = order;
        }

        /** Returns the tree. */
        public CullTree tree() {
            return tree;
        }

        /** Returns, for each place in the tree, the index that its box had in the input. */
        public int[] order() {
            return order;
        }
    }

    private CullTree(int count, float[] paddedBoxes) {
        this.count = count;
        List<float[]> built = new ArrayList<>(List.of(paddedBoxes));
        for (int level = 1; level == 1 || count(level - 1) > 1; level++) {
            float[] nodes = new float[paddedLength(count(level))];
            for (int node = 0; node < count(level); node++) {
                int children = Math.min(WIDTH, count(level - 1) - node * WIDTH);
                Boxes.union(built.get(level - 1), node * WIDTH * Boxes.FLOATS, children, nodes, node * Boxes.FLOATS);
            }
            built.add(nodes);
        }
        levels = built.toArray(float[][]::new);
    }

    /**
     * Sorts boxes so that neighbours share nodes, and builds their tree. Equal input gives an equal tree everywhere.
     *
     * @param boxes as {@link Boxes} lays them out; not changed or kept
     * @throws IllegalArgumentException if a box is not finite or is inside out, or there are too many
     */
    public static Built build(float[] boxes) {
        int count = checkedCount(boxes);
        int[] order = SpatialOrder.of(boxes, count);
        float[] sorted = new float[paddedLength(count)];
        for (int place = 0; place < count; place++) {
            for (int value = 0; value < Boxes.FLOATS; value++) {
                sorted[place * Boxes.FLOATS + value] = boxes[order[place] * Boxes.FLOATS + value];
            }
        }
        return new Built(new CullTree(count, sorted), order);
    }

    /** Builds the tree of boxes that keep their order. It is always right, but fast only if that order is spatial. */
    public static CullTree inOrder(float[] boxes) {
        int count = checkedCount(boxes);
        return new CullTree(count, Arrays.copyOf(boxes, paddedLength(count)));
    }

    /** Returns the number of props. */
    public int count() {
        return count;
    }

    /** Returns the number of boxes in a level. */
    public int count(int level) {
        return (count + span(level) - 1) / span(level);
    }

    /** Returns how many props lie under a node of a level; the level's last node may have fewer. */
    public static int span(int level) {
        return 1 << (3 * level);
    }

    /** Returns the root's level, which is at least 1. */
    public int rootLevel() {
        return levels.length - 1;
    }

    /** Returns a level's boxes, padded with zeros to a multiple of 8 boxes. The array is shared: do not change it. */
    public float[] boxes(int level) {
        return levels[level];
    }

    /** Returns the box of the prop at a place. */
    public Aabb box(int place) {
        return Boxes.toAabb(levels[0], Limits.checkRange("the prop", place, 0, count - 1) * Boxes.FLOATS);
    }

    private static int checkedCount(float[] boxes) {
        Limits.checkRange("the number of props", boxes.length / Boxes.FLOATS, 0, Limits.MAX_PROPS);
        return Boxes.checkAll("prop", boxes);
    }

    private static int paddedLength(int boxes) {
        return (boxes + WIDTH - 1) / WIDTH * WIDTH * Boxes.FLOATS;
    }
}
