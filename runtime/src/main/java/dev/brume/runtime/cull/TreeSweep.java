package dev.brume.runtime.cull;

import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.CullTree;

/**
 * Culls the immutable tree. Nodes wait in a short queue for each level, so that their children's boxes can be fetched
 * from memory many at a time; in a large level, waiting for them one by one would take longer than testing them.
 */
final class TreeSweep {
    private static final int QUEUE = 64;

    /** Eight levels hold more props than a map may have. */
    private static final int LEVELS = 9;

    private final Sieve sieve;
    private final int[] queuedNodes = new int[LEVELS * QUEUE];
    private final long[] queuedTests = new long[LEVELS * QUEUE];
    private final int[] queueSizes = new int[LEVELS];

    @SuppressWarnings("unused") // Storing what was fetched keeps the compiler from dropping the loads.
    private float fetched;

    TreeSweep(Sieve sieve) {
        this.sieve = sieve;
    }

    void cull(StaticProps props, long tests, VisibleProps out) {
        CullTree tree = props.tree;
        if (tree.count() == 0) {
            return;
        }
        if ((tests & Sieve.DISTANCE) != 0) {
            props.refreshDrawDistances(sieve.models, sieve.placements);
        }
        if (!sieve.method().usesTree) {
            for (int leaf = 0; leaf < tree.count(1); leaf++) {
                testProps(props, leaf, tests, out);
            }
            return;
        }
        out.nodesTested++;
        long crossed = sieve.planes().crossedBy(tree.boxes(tree.rootLevel()), tests & Planes.ALL);
        if (crossed == Sieve.REJECTED) {
            return;
        }
        long open = crossed | (tests & Sieve.FILTERS);
        if (open == 0) {
            props.addShown(0, tree.count(), out);
        } else {
            enqueue(tree.rootLevel(), 0, open);
            drain(props, tree.rootLevel(), out);
        }
    }

    private void enqueue(int level, int node, long tests) {
        int slot = level * QUEUE + queueSizes[level]++;
        queuedNodes[slot] = node;
        queuedTests[slot] = tests;
    }

    /** Deals with the nodes that wait at a level, and with all below them. */
    private void drain(StaticProps props, int level, VisibleProps out) {
        int start = level * QUEUE;
        int end = start + queueSizes[level];
        queueSizes[level] = 0;
        fetchChildren(props.tree.boxes(level - 1), start, end);
        if (level == 1) {
            for (int slot = start; slot < end; slot++) {
                testProps(props, queuedNodes[slot], queuedTests[slot], out);
            }
            return;
        }
        for (int slot = start; slot < end; slot++) {
            testChildren(props, level, queuedNodes[slot], queuedTests[slot], out);
            if (slot == end - 1 || queueSizes[level - 1] > QUEUE - CullTree.WIDTH) {
                drain(props, level - 1, out);
            }
        }
    }

    /** Reads one float from each 64-byte cache line of the boxes that queued nodes will test. */
    private void fetchChildren(float[] boxes, int start, int end) {
        float sum = 0;
        for (int slot = start; slot < end; slot++) {
            int at = queuedNodes[slot] * CullTree.WIDTH * Boxes.FLOATS;
            sum += (boxes[at + 47] + boxes[at]) + (boxes[at + 16] + boxes[at + 32]);
        }
        fetched = sum;
    }

    private void testChildren(StaticProps props, int level, int node, long tests, VisibleProps out) {
        float[] boxes = props.tree.boxes(level - 1);
        int first = node * CullTree.WIDTH;
        int kept = props.children(level, node);
        out.nodesTested += Integer.bitCount(kept);
        kept &= ~sieve.planes().outside(boxes, first * Boxes.FLOATS, tests & Planes.ALL);
        long open = sieve.planes().crossing(boxes, first * Boxes.FLOATS, tests & Planes.ALL);
        if ((tests & Sieve.FILTERS) != 0) {
            for (int rest = kept; rest != 0; rest &= rest - 1) {
                int i = Integer.numberOfTrailingZeros(rest);
                long filters = filter(props, level - 1, first + i, tests, out);
                if (filters == Sieve.REJECTED) {
                    kept ^= 1 << i;
                } else {
                    open |= filters << i;
                }
            }
        }
        int undecided = kept & anyByte(open);
        addRuns(props, level - 1, first, kept & ~undecided, out);
        for (; undecided != 0; undecided &= undecided - 1) {
            int i = Integer.numberOfTrailingZeros(undecided);
            long childTests = open >>> i & Sieve.ALL;
            if (childTests == Sieve.FOG && level - 1 == FogMemo.LEVEL) {
                props.addShownOfGroup(first + i, props.fogMemo.ofGroup(first + i), out);
            } else {
                enqueue(level - 1, first + i, childTests);
            }
        }
    }

    /** Returns the filters among {@code tests} that a node leaves open, or {@link Sieve#REJECTED}. */
    private long filter(StaticProps props, int level, int node, long tests, VisibleProps out) {
        boolean remembered = level <= FogMemo.LEVEL && isFogRemembered(props, tests);
        float[] distances = props.drawDistances(level);
        long open = sieve.filterNode(
                props.tree.boxes(level),
                node * Boxes.FLOATS,
                remembered ? tests & ~Sieve.FOG : tests,
                distances[2 * node],
                distances[2 * node + 1]);
        if (!remembered || open == Sieve.REJECTED) {
            return open;
        }
        long touching = level == 1 ? props.fogMemo.ofLeaf(node) : sieve.filterGroup(props.fogMemo, node, out);
        return touching == 0 ? Sieve.REJECTED : touching == -1 ? open : open | Sieve.FOG;
    }

    private void testProps(StaticProps props, int leaf, long tests, VisibleProps out) {
        int first = leaf * CullTree.WIDTH;
        int shown = props.shown(leaf);
        out.propsTested += Integer.bitCount(shown);
        if (isFogRemembered(props, tests)) {
            shown &= props.fogMemo.ofLeaf(leaf);
            tests &= ~Sieve.FOG;
        }
        int passing = sieve.passing(props.tree.boxes(0), first * Boxes.FLOATS, props.handles, first, shown, tests);
        out.addChosen(props.handles, first, passing);
    }

    /** A group's memo is refreshed as its parent tests it, so a tree that is too small to have one goes without. */
    private boolean isFogRemembered(StaticProps props, long tests) {
        return (tests & Sieve.FOG) != 0 && sieve.method().usesTree && props.tree.rootLevel() > FogMemo.LEVEL;
    }

    /** Adds all that is under the chosen ones of eight nodes, with one copy for each run of neighbours. */
    private static void addRuns(StaticProps props, int level, int first, int chosen, VisibleProps out) {
        int span = CullTree.span(level);
        while (chosen != 0) {
            // Adding a run's lowest bit carries to the bit just past it.
            int carried = chosen + Integer.lowestOneBit(chosen);
            int from = (first + Integer.numberOfTrailingZeros(chosen)) * span;
            int to = (first + Integer.numberOfTrailingZeros(carried)) * span;
            props.addShown(from, Math.min(to, props.tree.count()), out);
            chosen &= carried;
        }
    }

    /** Returns the OR of a word's eight bytes. */
    private static int anyByte(long word) {
        word |= word >>> 32;
        word |= word >>> 16;
        return (int) (word | word >>> 8) & 0xff;
    }
}
