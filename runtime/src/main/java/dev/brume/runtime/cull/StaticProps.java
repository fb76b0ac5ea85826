package dev.brume.runtime.cull;

import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.CullTree;
import java.util.Arrays;

/** An immutable tree, the handle at each of its places, and which places no longer count. */
final class StaticProps {
    final CullTree tree;
    final FogMemo fogMemo;

    /** The handle at each place, padded to a multiple of eight. */
    final int[] handles;

    /** The place of each handle, or -1. */
    private final int[] places;

    /** A bit for each place whose prop was removed or moved away. */
    private final long[] vacated;

    /** A bit for each place that is vacated or hidden. */
    private final long[] skipped;

    /** By level, the shortest and then the longest draw distance under each node. */
    private final float[][] drawDistances;

    private int vacatedCount;
    private int skippedCount;
    private int distancesRevision = -1;

    private StaticProps(CullTree tree, int[] handles, int[] places) {
        this.tree = tree;
        fogMemo = new FogMemo(tree);
        this.handles = handles;
        this.places = places;
        vacated = new long[tree.count() / 64 + 1];
        skipped = new long[vacated.length];
        drawDistances = new float[tree.rootLevel() + 1][];
        Arrays.setAll(drawDistances, level -> new float[level == 0 ? 0 : 2 * tree.count(level)]);
    }

    /** Wraps a tree in which a prop's handle is its place. */
    static StaticProps baked(CullTree tree) {
        int[] numbers = new int[tree.count(1) * CullTree.WIDTH];
        Arrays.setAll(numbers, place -> place < tree.count() ? place : -1);
        return new StaticProps(tree, numbers, numbers);
    }

    static StaticProps build(float[] boxes, int[] handleOfBox) {
        CullTree.Built built = CullTree.build(boxes);
        int[] handles = new int[built.tree().count(1) * CullTree.WIDTH];
        int[] places = new int[Arrays.stream(handleOfBox).max().orElse(-1) + 1];
        Arrays.fill(places, -1);
        for (int place = 0; place < handleOfBox.length; place++) {
            handles[place] = handleOfBox[built.order()[place]];
            places[handles[place]] = place;
        }
        return new StaticProps(built.tree(), handles, places);
    }

    /** Returns the place of a handle, or -1 if it is not here. */
    int placeOf(int handle) {
        int place = handle < places.length ? places[handle] : -1;
        return place < 0 || isSet(vacated, place) ? -1 : place;
    }

    int count() {
        return tree.count() - vacatedCount;
    }

    int vacatedCount() {
        return vacatedCount;
    }

    long[] copyOfVacated() {
        return vacated.clone();
    }

    void vacate(int place) {
        setSkipped(place, true);
        vacated[place >> 6] |= 1L << place;
        vacatedCount++;
    }

    void setSkipped(int place, boolean skip) {
        if (isSet(skipped, place) != skip) {
            skipped[place >> 6] ^= 1L << place;
            skippedCount += skip ? 1 : -1;
        }
    }

    /** Returns a bit for each child that a node has. */
    int children(int level, int node) {
        return (1 << Math.min(CullTree.WIDTH, tree.count(level - 1) - node * CullTree.WIDTH)) - 1;
    }

    /** Returns a bit for each prop of a level-1 node that is there and not hidden. */
    int shown(int node) {
        int props = children(1, node);
        return skippedCount == 0 ? props : props & ~(int) (skipped[node >> 3] >>> (8 * (node & 7)));
    }

    /** Adds the props that are shown among a range of places, a run at a time. */
    void addShown(int from, int to, PropList out) {
        int start = from;
        for (int word = from >> 6; skippedCount > 0 && word << 6 < to; word++) {
            for (long holes = skipped[word]; holes != 0; holes &= holes - 1) {
                int hole = word << 6 | Long.numberOfTrailingZeros(holes);
                if (hole >= start && hole < to) {
                    out.addRange(handles, start, hole);
                    start = hole + 1;
                }
            }
        }
        out.addRange(handles, start, to);
    }

    /** Adds the props that are shown among the chosen ones of a group of 64. */
    void addShownOfGroup(int group, long chosen, PropList out) {
        long present = -1L >>> Math.max(0, 64 * (group + 1) - tree.count());
        for (long rest = chosen & present & ~skipped[group]; rest != 0; rest &= rest - 1) {
            out.add(handles[64 * group + Long.numberOfTrailingZeros(rest)]);
        }
    }

    /** Adds the shown props under a node whose boxes touch a region. */
    void search(int level, int node, Region region, PropList out) {
        float[] boxes = tree.boxes(level - 1);
        for (int rest = level == 1 ? shown(node) : children(level, node); rest != 0; rest &= rest - 1) {
            int child = node * CullTree.WIDTH + Integer.numberOfTrailingZeros(rest);
            if (!region.touches(boxes, child * Boxes.FLOATS)) {
                continue;
            }
            if (level == 1) {
                out.add(handles[child]);
            } else {
                search(level - 1, child, region, out);
            }
        }
    }

    void visit(int level, int node, NodeVisitor visitor) {
        if (visitor.visit(tree.rootLevel() - level, Boxes.toAabb(tree.boxes(level), node * Boxes.FLOATS))) {
            for (int i = 0; level > 1 && i < Integer.bitCount(children(level, node)); i++) {
                visit(level - 1, node * CullTree.WIDTH + i, visitor);
            }
        }
    }

    float[] drawDistances(int level) {
        return drawDistances[level];
    }

    /** Brings the nodes' draw distances up to date, if a model's has changed. */
    void refreshDrawDistances(Models models, Placements placements) {
        if (distancesRevision == models.revision()) {
            return;
        }
        distancesRevision = models.revision();
        for (int level = 1; level <= tree.rootLevel(); level++) {
            float[] below = drawDistances[level - 1];
            for (int node = 0; node < tree.count(level); node++) {
                float shortest = Float.POSITIVE_INFINITY;
                float longest = 0;
                int first = node * CullTree.WIDTH;
                int end = first + Integer.bitCount(children(level, node));
                for (int child = first; child < end; child++) {
                    float own = level == 1 ? models.drawDistance(placements.model(handles[child])) : 0;
                    shortest = Math.min(shortest, level == 1 ? own : below[2 * child]);
                    longest = Math.max(longest, level == 1 ? own : below[2 * child + 1]);
                }
                drawDistances[level][2 * node] = shortest;
                drawDistances[level][2 * node + 1] = longest;
            }
        }
    }

    static boolean isSet(long[] bits, int index) {
        return (bits[index >> 6] >>> index & 1) != 0;
    }
}
