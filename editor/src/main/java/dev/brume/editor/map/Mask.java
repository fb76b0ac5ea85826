package dev.brume.editor.map;

import dev.brume.formats.grid.Blocks;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;

/**
 * Paint for a fog layer from an image, which is stretched over the map. Each cell takes the pixel under its centre.
 *
 * @param marks which pixels are painted as set
 * @param rest what the other pixels are painted as
 */
public record Mask(GreyImage image, Marks marks, Paint rest) {
    /** A rule for which pixels count. One that is more than half transparent never does. */
    public enum Marks {
        /** Those at least half way to white. */
        LIGHT,
        DARK,
        /** Those of any colour. */
        ANY;

        /** Returns whether a pixel counts. */
        public boolean includes(double grey, double alpha) {
            return alpha >= 0.5 && (this == ANY || (grey >= 0.5) == (this == LIGHT));
        }
    }

    /** Returns a map with this paint in place of all that one fog layer had. */
    public MapSnapshot applyTo(MapSnapshot map, String layer) {
        int wide = map.cellsWide();
        int high = map.cellsHigh();
        PaintedLayer.Builder paint = PaintedLayer.empty(wide, high).edit();
        for (int blockY = 0; blockY * 8 < high; blockY++) {
            long[] blocks = new long[(wide + 7) / 8];
            for (int y = blockY * 8; y < Math.min(high, blockY * 8 + 8); y++) {
                GreyImage.Row row = image.row(pixelUnder(y, high, image.height()));
                for (int x = 0; x < wide; x++) {
                    int pixel = pixelUnder(x, wide, image.width());
                    blocks[x / 8] |= marks.includes(row.grey()[pixel], row.alpha()[pixel]) ? Blocks.bit(x, y) : 0;
                }
            }
            for (int blockX = 0; blockX < blocks.length; blockX++) {
                paint.paintBlock(blockX, blockY, blocks[blockX], Paint.SET);
                paint.paintBlock(blockX, blockY, ~blocks[blockX], rest);
            }
        }
        return FogPaint.replace(map, layer, paint.build());
    }

    private static int pixelUnder(int cell, int cells, int pixels) {
        return (2 * cell + 1) * pixels / (2 * cells);
    }
}
