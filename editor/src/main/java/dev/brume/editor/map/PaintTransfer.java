package dev.brume.editor.map;

import dev.brume.formats.grid.Blocks;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.util.List;

/** Carries the paint of a fog layer to another grid of cells, a block at a time. */
final class PaintTransfer {
    private static final int BLOCKS_A_CHUNK = 4;

    private PaintTransfer() {}

    /** Receives the cells of an 8x8 block that have one kind of paint. */
    private interface BlockVisitor {
        void visit(int blockX, int blockY, long cells, Paint paint);
    }

    /** Returns a layer moved by some cells, on a grid of another size. */
    static PaintedLayer shifted(PaintedLayer layer, int width, int height, int right, int down) {
        PaintedLayer.Builder target = PaintedLayer.empty(width, height).edit();
        int columns = right & 7;
        int rows = down & 7;
        long staying = Blocks.rectangle(0, 0, 0, 0, 7 - columns, 7);
        forEachBlock(layer, (blockX, blockY, cells, paint) -> {
            for (int across = 0; across < 2; across++) {
                long part = across == 0 ? (cells & staying) << columns : (cells & ~staying) >>> (8 - columns);
                int x = blockX + (right >> 3) + across;
                int y = blockY + (down >> 3);
                target.paintBlock(x, y, part << (8 * rows), paint);
                target.paintBlock(x, y + 1, rows == 0 ? 0 : part >>> (64 - 8 * rows), paint);
            }
        });
        return target.build();
    }

    /** Returns a layer in which each cell has become {@code factor} cells a side. */
    static PaintedLayer finer(PaintedLayer layer, int width, int height, int factor) {
        PaintedLayer.Builder target = PaintedLayer.empty(width, height).edit();
        int side = 8 / factor;
        forEachBlock(layer, (blockX, blockY, cells, paint) -> {
            for (int down = 0; down < factor; down++) {
                for (int across = 0; across < factor; across++) {
                    long corner = (cells >>> (down * side * 8 + across * side))
                            & Blocks.rectangle(0, 0, 0, 0, side - 1, side - 1);
                    target.paintBlock(
                            blockX * factor + across, blockY * factor + down, enlarged(corner, factor), paint);
                }
            }
        });
        return target.build();
    }

    /** Returns a layer in which {@code factor} cells a side have become one. Set wins, so that no wall gets a gap. */
    static PaintedLayer coarser(PaintedLayer layer, int width, int height, int factor) {
        PaintedLayer.Builder target = PaintedLayer.empty(width, height).edit();
        forEachBlock(layer, (blockX, blockY, cells, paint) -> {
            long merged = 0;
            for (long left = cells; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                merged |= Blocks.bit((blockX * 8 + bit % 8) / factor, (blockY * 8 + bit / 8) / factor);
            }
            target.paintBlock(blockX / factor, blockY / factor, merged, paint);
        });
        return target.build();
    }

    /** Returns the block that the top left corner of another fills when it is enlarged. */
    private static long enlarged(long corner, int factor) {
        long square = Blocks.rectangle(0, 0, 0, 0, factor - 1, factor - 1);
        long cells = 0;
        for (long left = corner; left != 0; left &= left - 1) {
            cells |= square << (Long.numberOfTrailingZeros(left) * factor);
        }
        return cells;
    }

    /** Visits all the clear paint, and then all the set paint. */
    private static void forEachBlock(PaintedLayer layer, BlockVisitor visitor) {
        for (Paint paint : List.of(Paint.CLEAR, Paint.SET)) {
            layer.forEachChunk((chunkX, chunkY) -> {
                for (int y = chunkY * BLOCKS_A_CHUNK; y < (chunkY + 1) * BLOCKS_A_CHUNK; y++) {
                    for (int x = chunkX * BLOCKS_A_CHUNK; x < (chunkX + 1) * BLOCKS_A_CHUNK; x++) {
                        long cells = paint == Paint.SET ? layer.setCells(x, y) : layer.clearCells(x, y);
                        if (cells != 0) {
                            visitor.visit(x, y, cells, paint);
                        }
                    }
                }
            });
        }
    }
}
