package dev.brume.pipeline.bake;

import dev.brume.pipeline.map.Prop;
import java.util.List;

/**
 * What an edit changed in a level. Models that it brought in are at the end of the manifest's list.
 *
 * @param restart whether the layout or settings changed, so that the level was baked anew and the lists are empty
 * @param fogBlocks the blocks that changed, without the cells of switchable props
 * @param removed the props that are gone, as they stood; a prop that changed is removed, and then added
 * @param terrainChunks the chunks of 32x32 tiles whose mesh or box may have changed
 */
public record LevelPatch(
        boolean restart,
        List<FogBlock> fogBlocks,
        List<Prop> removed,
        List<BakedProp> added,
        List<TerrainChunk> terrainChunks) {

    static final LevelPatch RESTART = new LevelPatch(true, List.of(), List.of(), List.of(), List.of());

    /** The new cells of block (x, y) of a fog layer. */
    public record FogBlock(String layer, int x, int y, long cells) {}

    /** The position of a chunk of terrain. */
    public record TerrainChunk(int x, int y) {}

    /** Copies the lists. */
    public LevelPatch {
        fogBlocks = List.copyOf(fogBlocks);
        removed = List.copyOf(removed);
        added = List.copyOf(added);
        terrainChunks = List.copyOf(terrainChunks);
    }
}
