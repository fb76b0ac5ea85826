package dev.brume.editor.preview;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogFile;
import dev.brume.formats.grid.FogLayers;

/**
 * What a level's fog file holds, over all of its layers.
 *
 * @param uniformBlocks the 8x8 blocks that are all set or all clear, and so take two bits each
 * @param mixedBlocks those that take eight bytes more
 * @param bytes the size of the compressed file
 */
public record FogSize(long uniformBlocks, long mixedBlocks, int bytes) {
    /** Measures some layers, which takes as long as writing them. */
    public static FogSize of(FogLayers layers) {
        long all = 0;
        long mixed = 0;
        for (String name : layers.names()) {
            BitGrid grid = layers.layer(name);
            for (int y = 0; y < grid.blocksHigh(); y++) {
                for (int x = 0; x < grid.blocksWide(); x++) {
                    long cells = grid.block(x, y);
                    all++;
                    mixed += cells == 0 || cells == grid.cellsOnGrid(x, y) ? 0 : 1;
                }
            }
        }
        return new FogSize(all - mixed, mixed, FogFile.write(layers, true).length);
    }
}
