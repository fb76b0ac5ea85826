package dev.brume.editor.tool.ground;

import dev.brume.editor.tool.Reflection;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Terrain;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.List;

/**
 * A map's heights while they are shaped. Each corner looks up all its mirror images in an imprint and takes the one
 * with the most weight. Mirrored corners look up the same ones, so copies that overlap stay exactly symmetric, and the
 * ground on a mirror line is not moved twice.
 */
final class Clay {
    private static final long FURTHEST = (long) Heightmap.FURTHEST_HEIGHT * Terrain.STEPS_PER_UNIT;

    private final MapSnapshot before;
    private final List<Reflection> copies;
    private IntGrid heights;

    Clay(MapSnapshot before, List<Reflection> copies) {
        this.before = before;
        this.copies = copies;
        heights = before.terrain().heights();
    }

    void press(Imprint imprint, Goal.Source goals) {
        IntGrid.Builder next = heights.edit();
        for (Corners bounds : imprint.bounds()) {
            Corners onMap = bounds.within(heights);
            if (onMap.isEmpty()) {
                continue;
            }
            for (Reflection copy : copies) {
                Corners corners = onMap.reflected(copy, heights);
                Goal goal = goals.over(heights, corners);
                for (int y = corners.top(); y <= corners.bottom(); y++) {
                    for (int x = corners.left(); x <= corners.right(); x++) {
                        next.set(x, y, pressed(x, y, imprint, goal));
                    }
                }
            }
        }
        heights = next.build();
    }

    /** Returns the shaped map: the very same one as before if no height differs. */
    MapSnapshot map() {
        return heights.equals(before.terrain().heights())
                ? before
                : before.withTerrain(before.terrain().withHeights(heights));
    }

    private int pressed(int x, int y, Imprint imprint, Goal goal) {
        double most = 0;
        double target = Double.NEGATIVE_INFINITY;
        for (Reflection copy : copies) {
            int fromX = (int) copy.x(x, y, heights.width() - 1);
            int fromY = (int) copy.y(x, y, heights.height() - 1);
            double weight = imprint.weight(fromX, fromY);
            if (weight > 0 && weight >= most) {
                double wanted = goal.at(x, y, fromX, fromY);
                target = weight > most ? wanted : Math.max(target, wanted);
                most = weight;
            }
        }
        int height = heights.get(x, y);
        if (most == 0) {
            return height;
        }
        long gap = Math.max(-FURTHEST, Math.min(FURTHEST, Math.round(target))) - height;
        // Rounding the move up lets a weak brush reach its goal in the end.
        return (int) (height + Long.signum(gap) * (long) Math.ceil(Math.abs(gap) * most));
    }
}
