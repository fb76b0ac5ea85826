package dev.brume.pipeline.footprint;

import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.prop.Footprint;
import dev.brume.pipeline.map.FootprintShape;
import dev.brume.pipeline.map.ModelSettings;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3d;

/** The layers of a small map after some footprints are stamped on it. */
record Marks(MutableBitGrid opaque, MutableBitGrid solid, MutableBitGrid walkable) {
    static final int SIDE = 60;

    static final ModelSettings BLOCKING = new ModelSettings(null, null, null, true, true, null, null, null, null, null);
    static final ModelSettings WALKABLE = new ModelSettings(null, null, null, null, null, true, null, null, null, null);

    static Marks of(Footprint... footprints) {
        Marks marks = new Marks(blank(), blank(), blank());
        for (Footprint footprint : footprints) {
            for (Footprint.Block block : footprint.blocks()) {
                add(marks.opaque, block, block.opaque());
                add(marks.solid, block, block.solid());
                add(marks.walkable, block, block.walkable());
            }
        }
        return marks;
    }

    static MutableBitGrid blank() {
        return new MutableBitGrid(SIDE, SIDE);
    }

    /** Returns a grid with a rectangle set, whose bounds are all inclusive. */
    static MutableBitGrid rectangle(int left, int top, int right, int bottom) {
        MutableBitGrid grid = blank();
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                grid.set(x, y, true);
            }
        }
        return grid;
    }

    static LevelSettings level(int cellsPerUnit) {
        return new LevelSettings(1, cellsPerUnit, 2, 1.6, 0.25, 1, 45);
    }

    static ModelSettings shaped(FootprintShape shape) {
        return new ModelSettings(null, null, null, null, null, null, null, shape, shape, null);
    }

    static float[] rows(Matrix4x3d transform) {
        double[] exact = transform.getTransposed(new double[12]);
        float[] rows = new float[12];
        for (int i = 0; i < 12; i++) {
            rows[i] = (float) exact[i];
        }
        return rows;
    }

    /** Returns the cells of {@code grid} that can be reached from one of them without a diagonal step. */
    static MutableBitGrid connectedTo(MutableBitGrid grid, int x, int y) {
        MutableBitGrid reached = new MutableBitGrid(grid.width(), grid.height());
        List<int[]> open = new ArrayList<>(List.of(new int[] {x, y}));
        while (!open.isEmpty()) {
            int[] at = open.remove(open.size() - 1);
            boolean onGrid = at[0] >= 0 && at[1] >= 0 && at[0] < grid.width() && at[1] < grid.height();
            if (onGrid && grid.get(at[0], at[1]) && !reached.get(at[0], at[1])) {
                reached.set(at[0], at[1], true);
                for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                    open.add(new int[] {at[0] + step[0], at[1] + step[1]});
                }
            }
        }
        return reached;
    }

    static boolean isOnePiece(MutableBitGrid grid) {
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            if (grid.get(cell % SIDE, cell / SIDE)) {
                return connectedTo(grid, cell % SIDE, cell / SIDE).equals(grid);
            }
        }
        return false;
    }

    private static void add(MutableBitGrid grid, Footprint.Block block, long cells) {
        grid.setBlock(block.x(), block.y(), grid.block(block.x(), block.y()) | cells);
    }
}
