package dev.brume.pipeline.analysis;

import dev.brume.formats.grid.BitGrid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;

/** Walks and leaks word for word, a cell at a time, over the whole map. */
final class LiteralAnalysis {
    private LiteralAnalysis() {}

    record Cell(int x, int y) {}

    static List<Cell> cellsOf(BitGrid grid) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < grid.width() * grid.height(); i++) {
            cells.add(new Cell(i % grid.width(), i / grid.width()));
        }
        return cells;
    }

    static Predicate<Cell> clearIn(BitGrid grid) {
        return cell -> cell.x >= 0
                && cell.x < grid.width()
                && cell.y >= 0
                && cell.y < grid.height()
                && !grid.get(cell.x, cell.y);
    }

    /** Returns how many four-connected steps away each cell is that can be walked to. */
    static Map<Cell, Integer> stepsFrom(List<Cell> starts, Predicate<Cell> open) {
        Map<Cell, Integer> steps = new HashMap<>();
        starts.stream().filter(open).forEach(start -> steps.put(start, 0));
        Queue<Cell> waiting = new ArrayDeque<>(steps.keySet());
        for (Cell at = waiting.poll(); at != null; at = waiting.poll()) {
            for (Cell next : List.of(
                    new Cell(at.x - 1, at.y),
                    new Cell(at.x + 1, at.y),
                    new Cell(at.x, at.y - 1),
                    new Cell(at.x, at.y + 1))) {
                if (open.test(next) && steps.putIfAbsent(next, steps.getOrDefault(at, 0) + 1) == null) {
                    waiting.add(next);
                }
            }
        }
        return steps;
    }

    /** Returns the two clear cells of each leak, the upper one first. */
    static List<List<Cell>> leaks(BitGrid opaque) {
        Predicate<Cell> clear = clearIn(opaque);
        List<List<Cell>> leaks = new ArrayList<>();
        for (Cell upper : cellsOf(opaque)) {
            for (Cell lower : List.of(new Cell(upper.x - 1, upper.y + 1), new Cell(upper.x + 1, upper.y + 1))) {
                if (clear.test(upper)
                        && clear.test(lower)
                        && opaque.get(upper.x, lower.y)
                        && opaque.get(lower.x, upper.y)) {
                    Map<Cell, Integer> steps = stepsFrom(List.of(upper), clear);
                    if (steps.getOrDefault(lower, Integer.MAX_VALUE) > 32
                            && steps.size() >= 16
                            && stepsFrom(List.of(lower), clear).size() >= 16) {
                        leaks.add(List.of(upper, lower));
                    }
                }
            }
        }
        return leaks;
    }
}
