package dev.brume.formats.volume;

import java.util.List;

/** What a level is culled with. Immutable. */
public final class Bounds {
    /** Tiles along the side of a terrain chunk. */
    public static final int CHUNK_TILES = 32;

    private final List<Volumes> models;
    private final CullTree tree;
    private final float[] terrainChunkBoxes;

    /**
     * Gathers the parts. The array is shared, not copied: do not change it.
     *
     * @param models the volumes of each of the manifest's models
     * @param tree the props' boxes in the world, by prop number
     * @param terrainChunkBoxes the box of each terrain chunk, row by row, as {@link Boxes} lays them out
     */
    public Bounds(List<Volumes> models, CullTree tree, float[] terrainChunkBoxes) {
        Boxes.checkAll("terrain chunk", terrainChunkBoxes);
        this.models = List.copyOf(models);
        this.tree = tree;
        this.terrainChunkBoxes = terrainChunkBoxes;
    }

    /** Returns the volumes of each model, in the manifest's order. */
    public List<Volumes> models() {
        return models;
    }

    /** Returns the tree, in which a prop's place is its number. */
    public CullTree tree() {
        return tree;
    }

    /** Returns the number of terrain chunks. */
    public int terrainChunkCount() {
        return terrainChunkBoxes.length / Boxes.FLOATS;
    }

    /** Returns the terrain chunks' boxes, row by row. The array is shared: do not change it. */
    public float[] terrainChunkBoxes() {
        return terrainChunkBoxes;
    }
}
