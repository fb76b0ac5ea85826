package dev.brume.runtime.cull;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.volume.Bounds;
import dev.brume.formats.volume.Boxes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the terrain chunks that a camera can see. Use it from one thread at a time. */
public final class TerrainCuller {
    private final int wide;
    private final int high;
    private final Overlay chunks = new Overlay();
    private final Sieve sieve;
    private final OverlaySweep sweep;

    /** Creates a culler of a level's chunks. It loads the level's bounds, but not its terrain. */
    public TerrainCuller(Level level) {
        this(
                chunksAlong(level.manifest().layout().width()),
                chunksAlong(level.manifest().layout().height()),
                level.manifest().settings().cellSize());
        Bounds bounds = level.bounds();
        for (int chunk = 0; chunk < bounds.terrainChunkCount(); chunk++) {
            setBox(chunk % wide, chunk / wide, bounds.terrainChunkBoxes(), chunk * Boxes.FLOATS);
        }
    }

    /** Creates a culler in which no chunk has a box yet, for fog cells of {@code cellSize} units a side. */
    public TerrainCuller(int chunksWide, int chunksHigh, double cellSize) {
        wide = Limits.checkRange("chunksWide", chunksWide, 1, chunksAlong(Limits.MAX_TILES));
        high = Limits.checkRange("chunksHigh", chunksHigh, 1, chunksAlong(Limits.MAX_TILES));
        sieve = new Sieve(Limits.checkPositive("cellSize", cellSize), new Models(), new Placements());
        sweep = new OverlaySweep(sieve, chunks);
    }

    /** Replaces a chunk's box with the six floats at {@code offset}: the least x, y and z, then the greatest. */
    public void setBox(int chunkX, int chunkY, float[] boxes, int offset) {
        Limits.checkRange("chunkX", chunkX, 0, wide - 1);
        Limits.checkRange("chunkY", chunkY, 0, high - 1);
        Culler.checkBox(boxes, offset);
        chunks.put(chunkY * wide + chunkX, boxes, offset);
    }

    /** Lists the chunks that may be in view. Allocates nothing. */
    public void cull(Frustum frustum, VisibleChunks out) {
        sweep(frustum, null, out);
    }

    /** As {@link #cull(Frustum, VisibleChunks)}, less the chunks that touch no set cell of a fog grid. */
    public void cull(Frustum frustum, BitGrid fog, VisibleChunks out) {
        sweep(frustum, Objects.requireNonNull(fog, "fog"), out);
    }

    private void sweep(Frustum frustum, @Nullable BitGrid fog, VisibleChunks out) {
        long tests = sieve.start(frustum, fog);
        out.chunksWide = wide;
        out.chunks.reset(wide * high);
        sweep.cull(tests, out.chunks);
    }

    private static int chunksAlong(int tiles) {
        return (tiles + Bounds.CHUNK_TILES - 1) / Bounds.CHUNK_TILES;
    }
}
