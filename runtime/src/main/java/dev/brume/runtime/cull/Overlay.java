package dev.brume.runtime.cull;

import dev.brume.formats.volume.Boxes;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Boxes that change, in a loose quadtree over the ground that splits where they crowd and grows to wherever they go.
 * The boxes themselves are kept by handle, so that a small move writes one box and touches no list.
 */
final class Overlay {
    /** How far past its square a box may wander before it changes bucket, so that one on a border does not flicker. */
    private static final double LOOSENESS = 1.25;

    /** A square this small is not divided further: the boxes in it are dealt out evenly. */
    private static final double SMALLEST_HALF = 1.0 / 64;

    private static final int MERGE_AT = Bucket.CAPACITY / 2;

    final PagedFloats boxes = new PagedFloats(Boxes.FLOATS, new float[0]);

    private final ArrayDeque<Bucket> spare = new ArrayDeque<>();
    private @Nullable Bucket[] bucketOf = new Bucket[0];
    private Bucket root = bucket(null, 0, 0, 1);

    Bucket root() {
        return root;
    }

    boolean contains(int handle) {
        return handle < bucketOf.length && bucketOf[handle] != null;
    }

    /** Sets a handle's box, and brings it in if it is not in yet. */
    void put(int handle, float[] source, int offset) {
        boxes.set(handle, source, offset);
        Bucket bucket = handle < bucketOf.length ? bucketOf[handle] : null;
        if (bucket != null && bucket.encloses(source, offset)) {
            return;
        }
        if (bucket != null && bucket.covers(source, offset, LOOSENESS)) {
            while (bucket != null && Boxes.include(bucket.bounds, 0, source, offset)) {
                bucket = bucket.parent;
            }
        } else {
            remove(handle);
            insert(handle);
        }
    }

    /** Brings in a handle that is not in, with the box that it last had. */
    void insert(int handle) {
        if (handle >= bucketOf.length) {
            bucketOf = Arrays.copyOf(bucketOf, handle + handle / 2 + 16);
        }
        while (!root.covers(boxes.array(handle), boxes.offset(handle), 1)) {
            growTowards(root.quarterOf(boxes.array(handle), boxes.offset(handle)));
        }
        insert(root, handle);
    }

    /** Takes a handle out, if it is in. Its box is kept. */
    void remove(int handle) {
        Bucket leaf = handle < bucketOf.length ? bucketOf[handle] : null;
        if (leaf == null) {
            return;
        }
        bucketOf[handle] = null;
        int slot = 0;
        while (leaf.handles[slot] != handle) {
            slot++;
        }
        leaf.handles[slot] = leaf.handles[leaf.count - 1];
        for (Bucket bucket = leaf; bucket != null; bucket = bucket.parent) {
            bucket.count--;
            if (bucket.isSplit && bucket.count <= MERGE_AT) {
                bucket.count = 0;
                absorbChildren(bucket, bucket);
            }
            refit(bucket);
        }
    }

    /** Takes every handle out. Their boxes are kept. */
    void clear() {
        Arrays.fill(bucketOf, null);
        root = bucket(null, 0, 0, 1);
    }

    void search(Bucket bucket, Region region, PropList out) {
        if (bucket.count == 0 || !region.touches(bucket.bounds, 0)) {
            return;
        }
        for (int i = 0; !bucket.isSplit && i < bucket.count; i++) {
            int handle = bucket.handles[i];
            if (region.touches(boxes.array(handle), boxes.offset(handle))) {
                out.add(handle);
            }
        }
        for (Bucket child : bucket.children) {
            if (child != null) {
                search(child, region, out);
            }
        }
    }

    private void insert(Bucket bucket, int handle) {
        if (!bucket.isSplit && bucket.count == Bucket.CAPACITY) {
            bucket.isSplit = true;
            for (int held : bucket.handles) {
                insert(childFor(bucket, held), held);
            }
        }
        Boxes.include(bucket.bounds, 0, boxes.array(handle), boxes.offset(handle));
        if (bucket.isSplit) {
            bucket.count++;
            insert(childFor(bucket, handle), handle);
        } else {
            hold(bucket, handle);
        }
    }

    private void hold(Bucket leaf, int handle) {
        leaf.handles[leaf.count++] = handle;
        bucketOf[handle] = leaf;
    }

    private Bucket childFor(Bucket bucket, int handle) {
        boolean divisible = bucket.half > SMALLEST_HALF;
        int quarter =
                divisible ? bucket.quarterOf(boxes.array(handle), boxes.offset(handle)) : bucket.emptiestQuarter();
        Bucket child = bucket.children[quarter];
        if (child == null) {
            double step = divisible ? bucket.half / 2 : 0;
            double x = bucket.x + Bucket.side(quarter, 0) * step;
            double z = bucket.z + Bucket.side(quarter, 1) * step;
            child = bucket(bucket, x, z, bucket.half - step);
            bucket.children[quarter] = child;
        }
        return child;
    }

    private void growTowards(int quarter) {
        Bucket old = root;
        if (!old.isSplit) {
            old.half *= 2;
            return;
        }
        double x = old.x + Bucket.side(quarter, 0) * old.half;
        double z = old.z + Bucket.side(quarter, 1) * old.half;
        root = bucket(null, x, z, 2 * old.half);
        root.isSplit = true;
        root.count = old.count;
        root.children[3 - quarter] = old;
        old.parent = root;
        refit(root);
    }

    /** Moves all the handles below {@code bucket} into {@code target}, and frees the buckets that held them. */
    private void absorbChildren(Bucket target, Bucket bucket) {
        for (int quarter = 0; quarter < 4; quarter++) {
            Bucket child = bucket.children[quarter];
            if (child != null) {
                for (int i = 0; !child.isSplit && i < child.count; i++) {
                    hold(target, child.handles[i]);
                }
                absorbChildren(target, child);
                bucket.children[quarter] = null;
                spare.push(child);
            }
        }
        bucket.isSplit = false;
    }

    private void refit(Bucket bucket) {
        bucket.clearBounds();
        for (int i = 0; !bucket.isSplit && i < bucket.count; i++) {
            Boxes.include(bucket.bounds, 0, boxes.array(bucket.handles[i]), boxes.offset(bucket.handles[i]));
        }
        for (Bucket child : bucket.children) {
            if (child != null) {
                Boxes.include(bucket.bounds, 0, child.bounds, 0);
            }
        }
    }

    private Bucket bucket(@Nullable Bucket parent, double x, double z, double half) {
        Bucket bucket = spare.isEmpty() ? new Bucket() : spare.pop();
        bucket.reset(parent, x, z, half);
        return bucket;
    }
}
