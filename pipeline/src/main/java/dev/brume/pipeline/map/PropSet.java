package dev.brume.pipeline.map;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.ChunkTable;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.TileLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A map's props, in an immutable bucket for each 32x32 tiles that edits share. A prop is in the bucket under its
 * position, or the nearest one if it is off the map. A bucket is sorted by id.
 */
public final class PropSet {
    private static final Comparator<Prop> BY_ID = (a, b) -> Long.compareUnsigned(a.id(), b.id());

    private final ChunkTable<List<Prop>> buckets;
    private final double bucketSize;
    private final int count;

    private PropSet(ChunkTable<List<Prop>> buckets, double bucketSize, int count) {
        this.buckets = buckets;
        this.bucketSize = bucketSize;
        this.count = count;
    }

    /** Returns no props, on a map of this layout whose tiles are {@code tileSize} world units a side. */
    public static PropSet empty(TileLayout layout, double tileSize) {
        return new PropSet(
                ChunkTable.empty(IntGrid.chunksAcross(layout.width()), IntGrid.chunksAcross(layout.height())),
                tileSize * IntGrid.CHUNK,
                0);
    }

    /** Returns the number of props. */
    public int count() {
        return count;
    }

    /** Returns the props of a bucket. */
    public List<Prop> bucket(int chunkX, int chunkY) {
        List<Prop> bucket = buckets.get(chunkX, chunkY);
        return bucket == null ? List.of() : Collections.unmodifiableList(bucket);
    }

    /** Returns the prop with this id in the bucket under a world position, or null if there is none. */
    public @Nullable Prop find(long id, double x, double z) {
        return bucket(bucketX(x), bucketY(z)).stream()
                .filter(prop -> prop.id() == id)
                .findFirst()
                .orElse(null);
    }

    /** Returns the props whose positions are within a radius of a world position, from the buckets there. */
    public List<Prop> near(double x, double z, double radius) {
        List<Prop> found = new ArrayList<>();
        for (int chunkY = bucketY(z - radius); chunkY <= bucketY(z + radius); chunkY++) {
            for (int chunkX = bucketX(x - radius); chunkX <= bucketX(x + radius); chunkX++) {
                for (Prop prop : bucket(chunkX, chunkY)) {
                    double east = prop.placement().x() - x;
                    double south = prop.placement().z() - z;
                    if (east * east + south * south <= radius * radius) {
                        found.add(prop);
                    }
                }
            }
        }
        return found;
    }

    /** Visits every prop, bucket by bucket and row by row. */
    public void forEach(Consumer<Prop> visitor) {
        buckets.forEach((chunkX, chunkY) -> bucket(chunkX, chunkY).forEach(visitor));
    }

    /** Returns whether another set has the same grid of buckets, as it does until the map is resized. */
    public boolean hasBucketsOf(PropSet other) {
        return buckets.wide() == other.buckets.wide()
                && buckets.high() == other.buckets.high()
                && bucketSize == other.bucketSize;
    }

    /** Reports what changed since {@code before}, a set on the same map. A changed prop is removed, then added. */
    public void forEachChange(PropSet before, Consumer<Prop> removed, Consumer<Prop> added) {
        List<Prop> additions = new ArrayList<>();
        buckets.forEachDifference(before.buckets, (chunkX, chunkY) -> {
            forEachNotIn(before.bucket(chunkX, chunkY), bucket(chunkX, chunkY), removed);
            forEachNotIn(bucket(chunkX, chunkY), before.bucket(chunkX, chunkY), additions::add);
        });
        additions.forEach(added);
    }

    /** Starts an edit of this set, which itself stays as it is. */
    public Builder edit() {
        return new Builder(this);
    }

    private static void forEachNotIn(List<Prop> props, List<Prop> others, Consumer<Prop> visitor) {
        int next = 0;
        for (Prop prop : props) {
            while (next < others.size() && BY_ID.compare(others.get(next), prop) < 0) {
                next++;
            }
            if (next == others.size() || !others.get(next).equals(prop)) {
                visitor.accept(prop);
            }
        }
    }

    private int bucketX(double x) {
        return Math.max(0, Math.min(buckets.wide() - 1, (int) (x / bucketSize)));
    }

    private int bucketY(double z) {
        return Math.max(0, Math.min(buckets.high() - 1, (int) (z / bucketSize)));
    }

    /** An edit in progress. */
    public static final class Builder {
        private final PropSet base;
        private final ChunkTable.Builder<List<Prop>> buckets;
        private int count;

        private Builder(PropSet base) {
            this.base = base;
            this.buckets = base.buckets.edit();
            this.count = base.count;
        }

        /** Adds a prop, whose id must be new to the map. */
        public Builder add(Prop prop) {
            count = Limits.checkRange("the number of props", count + 1L, 0, Limits.MAX_PROPS);
            ownBucket(prop).add(prop);
            return this;
        }

        /** Removes a prop, as it now stands in the set. */
        public Builder remove(Prop prop) {
            if (!ownBucket(prop).remove(prop)) {
                throw new IllegalArgumentException("prop " + Ids.toText(prop.id()) + " is not in the map");
            }
            count--;
            return this;
        }

        /** Returns the edited set: the very same one as before if nothing was added or removed. */
        public PropSet build() {
            ChunkTable<List<Prop>> built = buckets.build();
            built.forEachDifference(
                    base.buckets,
                    (chunkX, chunkY) ->
                            Objects.requireNonNull(built.get(chunkX, chunkY)).sort(BY_ID));
            return built == base.buckets ? base : new PropSet(built, base.bucketSize, count);
        }

        private List<Prop> ownBucket(Prop prop) {
            int chunkX = base.bucketX(prop.placement().x());
            int chunkY = base.bucketY(prop.placement().z());
            List<Prop> bucket = buckets.get(chunkX, chunkY);
            if (bucket == null || !buckets.isNew(chunkX, chunkY)) {
                bucket = bucket == null ? new ArrayList<>() : new ArrayList<>(bucket);
                buckets.put(chunkX, chunkY, bucket);
            }
            return bucket;
        }
    }
}
