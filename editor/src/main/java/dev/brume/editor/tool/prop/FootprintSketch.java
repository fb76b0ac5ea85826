package dev.brume.editor.tool.prop;

import dev.brume.editor.tool.Sketch;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.prop.Footprint;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.List;

/** Draws the fog cells that props would mark: a tint for walking, and a smaller square for sight. */
final class FootprintSketch {
    /** Past this many blocks of cells, each row of a block is drawn as one strip. */
    private static final int MOST_BLOCKS_BY_CELL = 48;

    private static final int MOST_BLOCKS = 400;

    private FootprintSketch() {}

    static void add(Sketch sketch, LiveLevel level, List<Prop> props) {
        List<Footprint.Block> blocks = new ArrayList<>();
        for (int i = 0; i < props.size() && blocks.size() < MOST_BLOCKS; i++) {
            level.preview(props.get(i))
                    .forEach(piece -> blocks.addAll(piece.footprint().blocks()));
        }
        double size = level.map().settings().cellSize();
        boolean strips = blocks.size() > MOST_BLOCKS_BY_CELL;
        for (Footprint.Block block : blocks.subList(0, Math.min(MOST_BLOCKS, blocks.size()))) {
            Cells cells = new Cells(sketch, 8 * block.x(), 8 * block.y(), size, strips);
            cells.draw(block.walkable(), 0.04, Sketch.Form.WASH, Sketch.Ink.WALKABLE);
            cells.draw(block.solid(), 0.04, Sketch.Form.WASH, Sketch.Ink.BLOCKS_WALKING);
            cells.draw(block.opaque(), 0.3, Sketch.Form.SOLID, Sketch.Ink.BLOCKS_SIGHT);
        }
    }

    /** One block, whose first cell is at {@code left} and {@code top}. */
    private record Cells(Sketch sketch, int left, int top, double size, boolean strips) {
        void draw(long cells, double inset, Sketch.Form form, Sketch.Ink ink) {
            for (long rest = cells; rest != 0; ) {
                int first = Long.numberOfTrailingZeros(rest);
                int x = first & 7;
                int y = first >> 3;
                int run = strips ? Math.min(8 - x, Long.numberOfTrailingZeros(~(rest >>> first))) : 1;
                sketch.groundRectangle(
                        (left + x + inset) * size,
                        (top + y + inset) * size,
                        (left + x + run - inset) * size,
                        (top + y + 1 - inset) * size,
                        form,
                        ink);
                rest &= ~Blocks.span(first, first + run - 1);
            }
        }
    }
}
