package dev.brume.runtime.sight;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The sight rule word for word, a cell at a time and in exact fractions: the oracle for {@link SightCaster}. */
public final class LiteralSight {
    private static final int[][] DIRECTIONS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    private final FogLayers layers;
    private final int wallTiers;
    private final Eye eye;
    private final MutableBitGrid ownPatch;
    private final MutableBitGrid seen;
    private final int eyeTier;

    private record Fraction(int over, int under) {
        Fraction times(int factor) {
            return new Fraction(over * factor, under);
        }

        Fraction plusHalves(int halves) {
            return new Fraction(2 * over + halves * under, 2 * under);
        }

        int floor() {
            return Math.floorDiv(over, under);
        }

        int ceil() {
            return -Math.floorDiv(-over, under);
        }
    }

    private LiteralSight(FogLayers layers, int wallTiers, Eye eye) {
        this.layers = layers;
        this.wallTiers = wallTiers;
        this.eye = eye;
        ownPatch = new MutableBitGrid(layers.width(), layers.height());
        seen = new MutableBitGrid(layers.width(), layers.height());
        eyeTier = tier(eye.x(), eye.y()) + eye.lift();
    }

    /** Returns the cells that a plain viewer sees. */
    public static MutableBitGrid seenFrom(FogLayers layers, int wallTiers, int x, int y, int radius) {
        return seenBy(layers, wallTiers, new Viewpoint(x, y, radius));
    }

    /** Returns the cells that an eye sees. */
    public static MutableBitGrid seenBy(FogLayers layers, int wallTiers, Eye eye) {
        LiteralSight sight = new LiteralSight(layers, wallTiers, eye);
        if (sight.onMap(eye.x(), eye.y())) {
            sight.look();
        }
        return sight.seen;
    }

    private void look() {
        if (eye.flying()) {
            for (int dy = -eye.radius(); dy <= eye.radius(); dy++) {
                for (int dx = -eye.radius(); dx <= eye.radius(); dx++) {
                    reveal(eye.x() + dx, eye.y() + dy);
                }
            }
            return;
        }
        floodOwnPatch();
        reveal(eye.x(), eye.y());
        for (int[] direction : DIRECTIONS) {
            scan(direction, 1, new Fraction(-1, 1), new Fraction(1, 1));
        }
    }

    private void scan(int[] direction, int depth, Fraction start, Fraction end) {
        if (depth > eye.radius()) {
            return;
        }
        int first = start.times(depth).plusHalves(1).floor();
        int last = end.times(depth).plusHalves(-1).ceil();
        boolean afterWall = false;
        boolean afterFloor = false;
        for (int column = first; column <= last; column++) {
            int x = eye.x() + direction[0] * depth + direction[1] * column;
            int y = eye.y() + direction[1] * depth + direction[0] * column;
            boolean wall = blocks(x, y);
            if (wall
                    || (start.times(depth).ceil() <= column
                            && column <= end.times(depth).floor())) {
                reveal(x, y);
            }
            Fraction edge = new Fraction(2 * column - 1, 2 * depth);
            if (afterWall && !wall) {
                start = edge;
            }
            if (afterFloor && wall) {
                scan(direction, depth + 1, start, edge);
            }
            afterWall = wall;
            afterFloor = !wall;
        }
        if (afterFloor) {
            scan(direction, depth + 1, start, end);
        }
    }

    private void reveal(int x, int y) {
        int dx = x - eye.x();
        int dy = y - eye.y();
        boolean inRange = dx * dx + dy * dy <= eye.radius() * eye.radius() + eye.radius();
        boolean hidden = is(FogLayers.SHROUDED, x, y) || (!eye.flying() && (tier(x, y) > eyeTier || foreign(x, y)));
        if (inRange && onMap(x, y) && !hidden && inCone(dx, dy)) {
            seen.set(x, y, true);
        }
    }

    private boolean inCone(int dx, int dy) {
        if (eye.spread() == Eye.ALL_ROUND || (dx == 0 && dy == 0)) {
            return true;
        }
        double offAxis = Math.IEEEremainder(Math.toDegrees(StrictMath.atan2(dy, dx)) - eye.facing(), 360);
        return Math.abs(offAxis) <= eye.spread() / 2.0 + 1e-9;
    }

    private boolean blocks(int x, int y) {
        int height = is(FogLayers.OPAQUE, x, y) ? wallTiers : foreign(x, y) ? 1 : 0;
        return !onMap(x, y) || tier(x, y) + height > eyeTier;
    }

    private void floodOwnPatch() {
        Deque<int[]> waiting = new ArrayDeque<>(List.of(new int[] {eye.x(), eye.y()}));
        while (!waiting.isEmpty()) {
            int[] cell = waiting.pop();
            if (foreign(cell[0], cell[1])) {
                ownPatch.set(cell[0], cell[1], true);
                for (int[] direction : DIRECTIONS) {
                    waiting.push(new int[] {cell[0] + direction[0], cell[1] + direction[1]});
                }
            }
        }
    }

    private boolean foreign(int x, int y) {
        return is(FogLayers.COVER, x, y) && !ownPatch.get(x, y);
    }

    private int tier(int x, int y) {
        int tier = is("tier.3", x, y) ? -8 : 0;
        return tier + (is("tier.2", x, y) ? 4 : 0) + (is("tier.1", x, y) ? 2 : 0) + (is("tier.0", x, y) ? 1 : 0);
    }

    private boolean is(String layer, int x, int y) {
        return layers.layer(layer).get(x, y);
    }

    private boolean onMap(int x, int y) {
        return x >= 0 && x < layers.width() && y >= 0 && y < layers.height();
    }
}
