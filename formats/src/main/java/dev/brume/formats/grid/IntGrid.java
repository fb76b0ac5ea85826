package dev.brume.formats.grid;

import dev.brume.formats.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable grid of {@code int}s, such as tiles or heights, in 32x32 chunks that edits share. Everything off the
 * grid reads as 0.
 */
public final class IntGrid {
    /** Values along one side of a chunk. */
    public static final int CHUNK = 32;

    /** Values in a chunk. */
    public static final int CHUNK_AREA = CHUNK * CHUNK;

    private final int width;
    private final int height;

    /** A chunk is absent when all zero, may be one value when uniform, and is otherwise whole, row by row. */
    private final ChunkTable<int[]> chunks;

    /** The ends of a range of values, both inclusive. */
    public record Range(int least, int greatest) {}

    private IntGrid(int width, int height, ChunkTable<int[]> chunks) {
        this.width = width;
        this.height = height;
        this.chunks = chunks;
    }

    /** Returns a grid of zeros. Heights lie at tile corners, so a side may be one more than the limit on tiles. */
    public static IntGrid zeros(int width, int height) {
        Limits.checkRange("the width", width, 1, Limits.MAX_TILES + 1);
        Limits.checkRange("the height", height, 1, Limits.MAX_TILES + 1);
        return new IntGrid(width, height, ChunkTable.empty(chunksAcross(width), chunksAcross(height)));
    }

    /** Returns how many chunks cover {@code length} values. */
    public static int chunksAcross(int length) {
        return (length + CHUNK - 1) / CHUNK;
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns the value at (x, y). */
    public int get(int x, int y) {
        return valueIn(chunks.get(x >> 5, y >> 5), x, y);
    }

    /** Copies a chunk's {@link #CHUNK_AREA} values, row by row, and returns false if they are known to be all zero. */
    public boolean readChunk(int chunkX, int chunkY, int[] values) {
        int[] chunk = chunks.get(chunkX, chunkY);
        expand(chunk, values);
        return chunk != null;
    }

    /**
     * Returns the least and greatest value in the part of a rectangle that is on the grid. Its bounds are inclusive. A
     * chunk that is stored as one value costs one step.
     */
    public Range range(int left, int top, int right, int bottom) {
        int firstX = Limits.checkRange("left", Math.max(0, left), 0, Math.min(right, width - 1));
        int firstY = Limits.checkRange("top", Math.max(0, top), 0, Math.min(bottom, height - 1));
        int lastX = Math.min(right, width - 1);
        int lastY = Math.min(bottom, height - 1);
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        for (int fromY = firstY; fromY <= lastY; fromY = (fromY | (CHUNK - 1)) + 1) {
            for (int fromX = firstX; fromX <= lastX; fromX = (fromX | (CHUNK - 1)) + 1) {
                int[] chunk = chunks.get(fromX >> 5, fromY >> 5);
                int spread = chunk == null || chunk.length == 1 ? 0 : CHUNK - 1;
                for (int y = fromY; y <= Math.min(lastY, fromY | spread); y++) {
                    for (int x = fromX; x <= Math.min(lastX, fromX | spread); x++) {
                        least = Math.min(least, valueIn(chunk, x, y));
                        greatest = Math.max(greatest, valueIn(chunk, x, y));
                    }
                }
            }
        }
        return new Range(least, greatest);
    }

    /** Visits, row by row, every chunk that may hold a value other than zero. */
    public void forEachChunk(ChunkTable.Visitor visitor) {
        chunks.forEach(visitor);
    }

    /** Visits every chunk that is not shared with {@code other}, a grid of the same size. */
    public void forEachDifference(IntGrid other, ChunkTable.Visitor visitor) {
        chunks.forEachDifference(other.chunks, visitor);
    }

    /** Starts an edit of this grid, which itself stays as it is. */
    public Builder edit() {
        return new Builder(this);
    }

    /** Two grids are equal when they have the same size and values. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof IntGrid grid) || width != grid.width || height != grid.height) {
            return false;
        }
        int[] ours = new int[CHUNK_AREA];
        int[] theirs = new int[CHUNK_AREA];
        boolean[] equal = {true};
        forEachDifference(grid, (chunkX, chunkY) -> {
            readChunk(chunkX, chunkY, ours);
            grid.readChunk(chunkX, chunkY, theirs);
            equal[0] &= Arrays.equals(ours, theirs);
        });
        return equal[0];
    }

    @Override
    public int hashCode() {
        return width * 31 + height;
    }

    private static int valueIn(int @Nullable [] chunk, int x, int y) {
        return chunk == null ? 0 : chunk[slot(x, y) & (chunk.length - 1)];
    }

    private static void expand(int @Nullable [] chunk, int[] values) {
        if (chunk == null || chunk.length == 1) {
            Arrays.fill(values, 0, CHUNK_AREA, valueIn(chunk, 0, 0));
        } else {
            System.arraycopy(chunk, 0, values, 0, CHUNK_AREA);
        }
    }

    private static int slot(int x, int y) {
        return (y & (CHUNK - 1)) * CHUNK + (x & (CHUNK - 1));
    }

    /** An edit in progress. It may be used again after {@link #build}. */
    public static final class Builder {
        private final ChunkTable.Builder<int[]> chunks;
        private IntGrid base;

        private Builder(IntGrid base) {
            this.base = base;
            this.chunks = base.chunks.edit();
        }

        /** Returns the value at (x, y) as edited so far. */
        public int get(int x, int y) {
            return valueIn(chunks.get(x >> 5, y >> 5), x, y);
        }

        /** Changes the value at (x, y), which must be on the grid. */
        public void set(int x, int y, int value) {
            Limits.checkRange("x", x, 0, base.width - 1);
            Limits.checkRange("y", y, 0, base.height - 1);
            int[] chunk = chunks.get(x >> 5, y >> 5);
            if (valueIn(chunk, x, y) == value) {
                return;
            }
            if (chunk == null || chunk.length == 1 || !chunks.isNew(x >> 5, y >> 5)) {
                int[] own = new int[CHUNK_AREA];
                expand(chunk, own);
                chunks.put(x >> 5, y >> 5, own);
                chunk = own;
            }
            chunk[slot(x, y)] = value;
        }

        /** Replaces a chunk with a copy of {@link #CHUNK_AREA} values, ignoring those that are off the grid. */
        public void setChunk(int chunkX, int chunkY, int[] values) {
            int[] chunk = new int[CHUNK_AREA];
            int columns = Math.min(CHUNK, base.width - chunkX * CHUNK);
            int rows = Math.min(CHUNK, base.height - chunkY * CHUNK);
            for (int row = 0; row < rows; row++) {
                System.arraycopy(values, row * CHUNK, chunk, row * CHUNK, columns);
            }
            if (Arrays.equals(chunk, 0, CHUNK_AREA - 1, chunk, 1, CHUNK_AREA)) {
                chunks.put(chunkX, chunkY, chunk[0] == 0 ? null : new int[] {chunk[0]});
            } else {
                chunks.put(chunkX, chunkY, chunk);
            }
        }

        /** Returns the edited grid: the very same one as before if nothing changed. */
        public IntGrid build() {
            ChunkTable<int[]> built = chunks.build();
            if (built != base.chunks) {
                base = new IntGrid(base.width, base.height, built);
            }
            return base;
        }
    }
}
