package dev.brume.editor.view;

import dev.brume.formats.grid.BitGrid;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.overlay.Colors;

/** Shows a fog layer: derived cells are tinted, cells painted as set are filled, and those painted as clear are struck. */
public final class LayerOverlay implements CellOverlay {
    private static final int BLOCKS = SIDE / 8;

    private final BitGrid baked;
    private final PaintedLayer painted;
    private final int color;

    public LayerOverlay(LiveLevel level, String layer) {
        baked = level.fog().layer(layer);
        painted = level.map().paintedLayer(layer);
        color = colorOf(layer);
    }

    /** Returns a layer's colour as sRGB {@code 0xRRGGBB}. */
    public static int colorOf(String layer) {
        return Colors.ofLayer(layer);
    }

    @Override
    public long fingerprint(int squareX, int squareY) {
        long hash = color;
        for (int block = 0; block < BLOCKS * BLOCKS; block++) {
            int x = squareX * BLOCKS + block % BLOCKS;
            int y = squareY * BLOCKS + block / BLOCKS;
            hash = CellOverlay.mix(
                    CellOverlay.mix(CellOverlay.mix(hash, baked.block(x, y)), painted.setCells(x, y)),
                    painted.clearCells(x, y));
        }
        return hash;
    }

    @Override
    public void paint(int squareX, int squareY, int[] cells) {
        for (int block = 0; block < BLOCKS * BLOCKS; block++) {
            int x = squareX * BLOCKS + block % BLOCKS;
            int y = squareY * BLOCKS + block / BLOCKS;
            int first = (block / BLOCKS * SIDE + block % BLOCKS) * 8;
            mark(cells, first, baked.block(x, y), TINTED);
            mark(cells, first, painted.setCells(x, y), FILLED);
            mark(cells, first, painted.clearCells(x, y), STRUCK);
        }
    }

    private void mark(int[] cells, int first, long bits, int style) {
        for (long left = bits; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            cells[first + bit / 8 * SIDE + bit % 8] = style | color;
        }
    }
}
