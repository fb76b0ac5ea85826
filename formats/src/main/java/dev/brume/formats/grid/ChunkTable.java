package dev.brume.formats.grid;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable, sparse table of chunks. An edit shares all that it does not touch with the table before it, so both an
 * edit and a comparison cost in proportion to what changed.
 *
 * @param <T> what a chunk holds; it must not change once the table is built
 */
public final class ChunkTable<T> {
    private static final int REGION_SHIFT = 4;
    private static final int REGION_MASK = (1 << REGION_SHIFT) - 1;
    private static final @Nullable Object[] EMPTY_REGION = new Object[1 << (2 * REGION_SHIFT)];

    private final int wide;
    private final int high;
    private final @Nullable Object[][] regions;

    /** Receives the position of a chunk. */
    @FunctionalInterface
    public interface Visitor {
        /** Called once for each chunk. */
        void visit(int chunkX, int chunkY);
    }

    private ChunkTable(int wide, int high, @Nullable Object[][] regions) {
        this.wide = wide;
        this.high = high;
        this.regions = regions;
    }

    /** Returns a table of the given size in chunks that holds none. */
    public static <T> ChunkTable<T> empty(int wide, int high) {
        @Nullable Object[][] regions = new Object[regionsAcross(wide) * regionsAcross(high)][];
        Arrays.fill(regions, EMPTY_REGION);
        return new ChunkTable<>(wide, high, regions);
    }

    /** Returns the width in chunks. */
    public int wide() {
        return wide;
    }

    /** Returns the height in chunks. */
    public int high() {
        return high;
    }

    /** Returns a chunk, or null where there is none or the position is off the table. */
    @SuppressWarnings("unchecked") // Only the builder stores chunks, and it takes a T.
    public @Nullable T get(int chunkX, int chunkY) {
        if (chunkX < 0 || chunkX >= wide || chunkY < 0 || chunkY >= high) {
            return null;
        }
        return (T) regions[region(chunkX, chunkY)][slot(chunkX, chunkY)];
    }

    /** Visits every chunk that is present, row by row. */
    public void forEach(Visitor visitor) {
        for (int y = 0; y < high; y++) {
            for (int x = 0; x < wide; x++) {
                if (get(x, y) != null) {
                    visitor.visit(x, y);
                }
            }
        }
    }

    /** Visits every position whose chunk is not shared with {@code other}, a table of the same size. */
    public void forEachDifference(ChunkTable<T> other, Visitor visitor) {
        if (wide != other.wide || high != other.high) {
            throw new IllegalArgumentException(
                    "cannot compare " + wide + "x" + high + " chunks with " + other.wide + "x" + other.high);
        }
        for (int region = 0; region < regions.length; region++) {
            if (regions[region] == other.regions[region]) {
                continue;
            }
            int left = (region % regionsAcross(wide)) << REGION_SHIFT;
            int top = (region / regionsAcross(wide)) << REGION_SHIFT;
            for (int slot = 0; slot < EMPTY_REGION.length; slot++) {
                if (regions[region][slot] != other.regions[region][slot]) {
                    visitor.visit(left + (slot & REGION_MASK), top + (slot >> REGION_SHIFT));
                }
            }
        }
    }

    /** Starts an edit of this table, which itself stays as it is. */
    public Builder<T> edit() {
        return new Builder<>(this);
    }

    private int region(int chunkX, int chunkY) {
        return (chunkY >> REGION_SHIFT) * regionsAcross(wide) + (chunkX >> REGION_SHIFT);
    }

    private static int slot(int chunkX, int chunkY) {
        return (chunkY & REGION_MASK) << REGION_SHIFT | (chunkX & REGION_MASK);
    }

    private static int regionsAcross(int chunks) {
        return (chunks + REGION_MASK) >> REGION_SHIFT;
    }

    /**
     * An edit in progress. It may be used again after {@link #build}.
     *
     * @param <T> what a chunk holds
     */
    public static final class Builder<T> {
        private ChunkTable<T> base;
        private ChunkTable<T> draft;

        private Builder(ChunkTable<T> base) {
            this.base = base;
            this.draft = base;
        }

        /** Returns a chunk as edited so far. */
        public @Nullable T get(int chunkX, int chunkY) {
            return draft.get(chunkX, chunkY);
        }

        /** Returns whether a chunk was put since the last build, so that nothing else shares it yet. */
        public boolean isNew(int chunkX, int chunkY) {
            return draft.get(chunkX, chunkY) != base.get(chunkX, chunkY);
        }

        /** Replaces a chunk; null removes it. */
        public void put(int chunkX, int chunkY, @Nullable T chunk) {
            Objects.checkIndex(chunkX, base.wide);
            Objects.checkIndex(chunkY, base.high);
            if (draft == base) {
                draft = new ChunkTable<>(base.wide, base.high, base.regions.clone());
            }
            int region = base.region(chunkX, chunkY);
            if (draft.regions[region] == base.regions[region]) {
                draft.regions[region] = base.regions[region].clone();
            }
            draft.regions[region][slot(chunkX, chunkY)] = chunk;
        }

        /** Returns the edited table: the very same one as before if nothing was put. */
        public ChunkTable<T> build() {
            base = draft;
            return draft;
        }
    }
}
