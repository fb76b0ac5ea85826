package dev.brume.runtime.cull;

import dev.brume.formats.grid.BitGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A plain list of props that answers every question by looking at each of them. */
final class LiteralCuller {
    final Map<Integer, Entry> props = new TreeMap<>();
    final List<Double> drawDistances = new ArrayList<>();
    double drawDistanceScale = 1;

    static final class Entry {
        int model;
        float[] transform;
        float[] box;
        boolean hidden;
    }

    int[] shown(Predicate<Entry> test) {
        return props.entrySet().stream()
                .filter(prop -> !prop.getValue().hidden && test.test(prop.getValue()))
                .mapToInt(Map.Entry::getKey)
                .toArray();
    }

    boolean isInRange(Entry prop, Vector eye) {
        return distance(prop.box, eye) <= drawDistances.get(prop.model) * drawDistanceScale;
    }

    static boolean isInView(float[] box, Frustum frustum) {
        return frustum.maySeeBox(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    static boolean touchesSetCell(float[] box, BitGrid fog) {
        for (double y = Math.max(0, cell(box[2])); y <= Math.min(fog.height(), cell(box[5])); y++) {
            for (double x = Math.max(0, cell(box[0])); x <= Math.min(fog.width(), cell(box[3])); x++) {
                if (fog.get((int) x, (int) y)) {
                    return true;
                }
            }
        }
        return false;
    }

    static double distance(float[] box, Vector point) {
        Vector nearest = new Vector(
                Math.max(box[0], Math.min(box[3], point.x())),
                Math.max(box[1], Math.min(box[4], point.y())),
                Math.max(box[2], Math.min(box[5], point.z())));
        return nearest.minus(point).length();
    }

    static boolean overlaps(float[] box, Vector min, Vector max) {
        return IntStream.range(0, 3).allMatch(axis -> box[axis] <= max.get(axis) && box[axis + 3] >= min.get(axis));
    }

    /** Returns how far along a ray it first meets a box, by trying each face; infinity if it does not. */
    static double entry(float[] box, Vector origin, Vector direction) {
        double nearest = distance(box, origin) == 0 ? 0 : Double.POSITIVE_INFINITY;
        for (int face = 0; face < 6; face++) {
            double along = (box[face] - origin.get(face % 3)) / direction.get(face % 3);
            if (along >= 0 && along < nearest && distance(box, origin.plus(direction.times(along))) < 1e-9) {
                nearest = along;
            }
        }
        return nearest;
    }

    private static double cell(float coordinate) {
        return Math.floor(coordinate / BakedLevels.CELL_SIZE);
    }
}
