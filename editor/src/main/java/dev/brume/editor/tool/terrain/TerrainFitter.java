package dev.brume.editor.tool.terrain;

import dev.brume.editor.tool.paint.Canvas;
import dev.brume.editor.tool.paint.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives some points a kind of ground and mends the tiles around them, ring by ring. Each tile takes the marking that
 * keeps the points already settled and moves its others least; a point that had to move unsettles its other tiles. That
 * is how sand appears between water and grass.
 */
final class TerrainFitter {
    private static final long MISSES_PAINT = 1L << 30;
    private static final long MOVES_SETTLED = 1L << 20;
    private static final int STEP = 16;

    /** A set with gaps can send two tiles back and forth for ever. */
    private static final int MOST_VISITS = 4;

    private final WangIndex index;
    private final Canvas canvas;
    private final int color;
    private final long seed;
    private final Swath painted;
    private final WangIndex.@Nullable Fit plain;
    private final Map<Cell, Integer> settled = new HashMap<>();
    private final Map<Cell, Integer> visits = new HashMap<>();
    private final Set<Cell> waiting = new LinkedHashSet<>();

    private TerrainFitter(WangIndex index, Canvas canvas, Swath painted, int color, long seed) {
        this.painted = painted;
        this.index = index;
        this.canvas = canvas;
        this.color = color;
        this.seed = seed;
        plain = index.exactly(IntStream.range(0, Places.COUNT)
                .mapToObj(place -> Places.isUsed(index.kind(), place) ? color : 0)
                .toList());
    }

    /** Paints points of the lattice of {@link Places}, passing over those that the set does not use. */
    static void paint(WangIndex index, Canvas canvas, Swath points, int color, long seed) {
        TerrainFitter fitter = new TerrainFitter(index, canvas, points, color, seed);
        points.forEach(fitter::want);
        while (!fitter.waiting.isEmpty()) {
            Cell tile = fitter.waiting.iterator().next();
            fitter.waiting.remove(tile);
            fitter.fit(tile);
        }
    }

    private void want(Cell point) {
        if (!Places.isUsed(index.kind(), point)) {
            return;
        }
        for (Cell tile : Places.tilesAt(point)) {
            if (!canvas.allows(tile.x(), tile.y())) {
                continue;
            }
            // Most tiles of a wide brush lie wholly under it, and so have nothing to settle with their neighbours.
            if (plain == null || !isCovered(tile)) {
                waiting.add(tile);
            } else if (!plain.marking().equals(markingAt(tile))) {
                canvas.setAlone(tile.x(), tile.y(), plain.tiles().draw(seed, tile.x(), tile.y()));
            }
        }
    }

    private boolean isCovered(Cell tile) {
        for (int place = 0; place < Places.COUNT; place++) {
            if (Places.isUsed(index.kind(), place) && !painted.contains(Places.point(tile, place))) {
                return false;
            }
        }
        return true;
    }

    private void fit(Cell tile) {
        if (visits.merge(tile, 1, Integer::sum) > MOST_VISITS) {
            return;
        }
        List<Integer> own = markingAt(tile);
        List<Integer> wanted = new ArrayList<>(WangIndex.BLANK);
        long[] firmness = new long[Places.COUNT];
        for (int place = 0; place < Places.COUNT; place++) {
            if (Places.isUsed(index.kind(), place)) {
                Cell point = Places.point(tile, place);
                Integer decided = painted.contains(point) ? Integer.valueOf(color) : settled.get(point);
                wanted.set(
                        place,
                        decided != null ? decided : isBare(own) || own == null ? colorAround(point) : own.get(place));
                firmness[place] = painted.contains(point) ? MISSES_PAINT : decided != null ? MOVES_SETTLED : 0;
            }
        }
        WangIndex.Fit exact = index.exactly(wanted);
        WangIndex.Fit best = exact != null ? exact : nearest(wanted, firmness);
        if (!best.marking().equals(own) && (color == 0 || own != null || !isBare(best.marking()))) {
            canvas.setAlone(tile.x(), tile.y(), best.tiles().draw(seed, tile.x(), tile.y()));
        }
        for (int place = 0; place < Places.COUNT; place++) {
            if (Places.isUsed(index.kind(), place) && firmness[place] != MISSES_PAINT) {
                settle(Places.point(tile, place), best.marking().get(place), wanted.get(place));
            }
        }
    }

    private WangIndex.Fit nearest(List<Integer> wanted, long[] firmness) {
        WangIndex.Fit best = index.fits().get(0);
        long least = Long.MAX_VALUE;
        for (WangIndex.Fit fit : index.fits()) {
            long cost = 0;
            for (int place = 0; place < Places.COUNT && cost < least; place++) {
                int offered = fit.marking().get(place);
                int distance = index.distance(wanted.get(place), offered);
                if (distance > 0) {
                    // Between equal moves, and where no tiles lead from the old ground, lean toward the paint.
                    cost += firmness[place]
                            + (long) STEP * distance
                            + Math.min(STEP - 1, index.distance(color, offered));
                }
            }
            if (cost < least) {
                least = cost;
                best = fit;
            }
        }
        return best;
    }

    /** Records a point's ground, and queues the tiles that disagree with it and can be brought to agree. */
    private void settle(Cell point, int ground, int before) {
        settled.put(point, ground);
        if (ground == before) {
            return;
        }
        for (Cell tile : Places.tilesAt(point)) {
            List<Integer> marking = markingAt(tile);
            int distance = marking == null ? 0 : index.distance(ground, marking.get(Places.placeOf(point, tile)));
            if (distance > 0 && distance < WangIndex.APART && canvas.allows(tile.x(), tile.y())) {
                waiting.add(tile);
            }
        }
    }

    /** Returns the ground that some tile at a point has there, for a tile that has none of its own. */
    private int colorAround(Cell point) {
        for (Cell tile : Places.tilesAt(point)) {
            List<Integer> marking = markingAt(tile);
            int found = marking == null ? 0 : marking.get(Places.placeOf(point, tile));
            if (found != 0) {
                return found;
            }
        }
        return 0;
    }

    private @Nullable List<Integer> markingAt(Cell tile) {
        return index.markingOf(canvas.get(tile.x(), tile.y()));
    }

    private static boolean isBare(@Nullable List<Integer> marking) {
        return WangIndex.BLANK.equals(marking);
    }
}
