package dev.brume.benchmarks.cull;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.Level;
import dev.brume.runtime.cull.Culler;
import java.util.Random;

/**
 * A plain cull, and then one look-up for each prop: of the cell under its origin, worked out beforehand. That is less
 * work than Brume's fog-aware cull answers for, since that also keeps props that only reach into a set cell.
 */
final class FogLookUp implements Flight.Side {
    private static final int SIGHT = 16;

    private final BrumeSide inView;
    private final BitGrid fog;
    private final int[] cells;
    private final int[] ids;

    FogLookUp(Level level, BitGrid fog) {
        this.fog = fog;
        inView = new BrumeSide(new Culler(level));
        ids = new int[level.props().count()];
        cells = new int[ids.length];
        float[] transforms = level.props().transforms();
        for (int prop = 0; prop < ids.length; prop++) {
            cells[prop] = (int) transforms[prop * Scene.FLOATS + 11] << 16 | (int) transforms[prop * Scene.FLOATS + 3];
        }
    }

    /** Returns what scouts who wander out from the middle of a map have seen once that is a tenth of it. */
    static BitGrid explore(int side) {
        MutableBitGrid explored = new MutableBitGrid(side, side);
        Random random = new Random(side);
        while (explored.count() * 10 < (long) side * side) {
            double x = side / 2.0;
            double y = side / 2.0;
            double heading = random.nextDouble(2 * Math.PI);
            for (int step = 0; step < side / 16; step++) {
                heading += random.nextGaussian(0, 0.3);
                x += 8 * Math.cos(heading);
                y += 8 * Math.sin(heading);
                reveal(explored, (int) x, (int) y);
            }
        }
        return explored;
    }

    @Override
    public int cull(float[] viewProjection) {
        int seen = inView.cull(viewProjection);
        int count = 0;
        for (int i = 0; i < seen; i++) {
            int id = inView.id(i);
            if (fog.get(cells[id] & 0xffff, cells[id] >>> 16)) {
                ids[count++] = id;
            }
        }
        return count;
    }

    @Override
    public int id(int index) {
        return ids[index];
    }

    private static void reveal(MutableBitGrid grid, int centreX, int centreY) {
        for (int y = Math.max(0, centreY - SIGHT); y <= Math.min(grid.height() - 1, centreY + SIGHT); y++) {
            int reach = (int) Math.sqrt(SIGHT * SIGHT + SIGHT - (y - centreY) * (y - centreY));
            for (int x = Math.max(0, centreX - reach); x <= Math.min(grid.width() - 1, centreX + reach); x++) {
                grid.set(x, y, true);
            }
        }
    }
}
