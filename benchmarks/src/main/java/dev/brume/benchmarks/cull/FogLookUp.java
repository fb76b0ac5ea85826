package dev.brume.benchmarks.cull;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.level.Level;
import dev.brume.runtime.cull.Culler;

/**
 * A plain cull, and then one look-up for each prop: of the cell under its origin, worked out beforehand. That is less
 * work than Brume's fog-aware cull answers for, since that also keeps props that only reach into a set cell.
 */
final class FogLookUp implements Flight.Side {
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
}
