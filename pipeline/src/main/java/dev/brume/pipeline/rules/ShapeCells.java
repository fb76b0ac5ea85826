package dev.brume.pipeline.rules;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.Marker;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * The fog cells of objects. A shape marks the cells whose centres it covers, so one that was drawn a pixel too large
 * does not close a doorway. Where it passes between two centres and covers neither, it marks the cell that it crosses
 * in, so no wall is too thin to block.
 */
final class ShapeCells {
    private final MutableBitGrid cells;

    /** Cells of thin or slanted shapes, which may touch others only at a corner. */
    private final Deque<Cell> loose = new ArrayDeque<>();

    private final MutableBitGrid everLoose;

    private record Cell(int x, int y) {}

    ShapeCells(int width, int height) {
        cells = new MutableBitGrid(width, height);
        everLoose = new MutableBitGrid(width, height);
    }

    /** Adds a polygon, filled by the even-odd rule, or else a line through its points, which are in cells. */
    void add(List<Marker.Point> points, boolean filled) {
        double[] xs = points.stream().mapToDouble(point -> steadied(point.x())).toArray();
        double[] ys = points.stream().mapToDouble(point -> steadied(point.z())).toArray();
        boolean area = filled && xs.length > 2;
        boolean crossed = scan(xs, ys, area, false);
        crossed |= scan(ys, xs, area, true);
        if (!area) {
            boolean loop = xs[0] == xs[xs.length - 1] && ys[0] == ys[ys.length - 1];
            // A free end stops at the last centre that it passes, so that a gap between two lines stays open.
            for (int i = loop ? 0 : 1; i < xs.length - 1; i++) {
                markLoose(Math.floor(xs[i]), Math.floor(ys[i]));
            }
        }
        if (!crossed) {
            int x = (int) Math.floor((least(xs) + greatest(xs)) / 2);
            int y = (int) Math.floor((least(ys) + greatest(ys)) / 2);
            if (isOnGrid(x, y)) {
                cells.set(x, y, true);
            }
        }
    }

    /** Returns the cells, with one more wherever sight would slip between two at a corner. */
    BitGrid finish() {
        while (!loose.isEmpty()) {
            Cell cell = loose.remove();
            for (int x = cell.x - 1; x <= cell.x + 1; x += 2) {
                for (int y = cell.y - 1; y <= cell.y + 1; y += 2) {
                    if (cells.get(x, y) && !cells.get(x, cell.y) && !cells.get(cell.x, y)) {
                        // Borders belong to the cell below them, so that is where two lines along them meet.
                        markLoose(y > cell.y ? cell.x : x, Math.max(y, cell.y));
                    }
                }
            }
        }
        return cells;
    }

    /** Follows each line of centres along the first axis, and returns whether the shape meets any, on the map or off. */
    private boolean scan(double[] along, double[] across, boolean area, boolean transposed) {
        double first = Math.ceil(least(across) - 0.5);
        double last = Math.floor(greatest(across) - 0.5);
        int lines = transposed ? cells.width() : cells.height();
        boolean upright = isUpright(along, across);
        boolean crossed = first <= last && (first < 0 || last >= lines);
        double[] crossings = new double[along.length];
        for (int line = (int) Math.max(0, first); line <= Math.min(lines - 1, last); line++) {
            int count = cross(along, across, area, line + 0.5, crossings);
            crossed |= count > 0;
            for (int i = 0; i < count; i += area ? 2 : 1) {
                double from = crossings[i];
                double to = area ? crossings[i + 1] : from;
                double firstCovered = Math.ceil(from - 0.5);
                double lastCovered = Math.ceil(to - 0.5) - 1;
                if (firstCovered > lastCovered) {
                    double middle = Math.floor((from + to) / 2);
                    markLoose(transposed ? line : middle, transposed ? middle : line);
                } else if (!transposed) {
                    markRow(line, firstCovered, lastCovered);
                    if (!upright) {
                        markLoose(firstCovered, line);
                        markLoose(lastCovered, line);
                    }
                }
            }
        }
        return crossed;
    }

    /** Finds, in order, where the outline crosses a line. An area's crossings come in pairs. */
    private static int cross(double[] along, double[] across, boolean area, double line, double[] crossings) {
        int count = 0;
        for (int i = 0; i < (area ? along.length : along.length - 1); i++) {
            int next = (i + 1) % along.length;
            double low = Math.min(across[i], across[next]);
            double high = Math.max(across[i], across[next]);
            if (low < high && low <= line && (area ? line < high : line <= high)) {
                crossings[count++] =
                        along[i] + (line - across[i]) / (across[next] - across[i]) * (along[next] - along[i]);
            }
        }
        Arrays.sort(crossings, 0, count);
        return count;
    }

    private static boolean isUpright(double[] xs, double[] ys) {
        return xs.length == 4
                && (xs[0] == xs[1] || ys[0] == ys[1])
                && (xs[1] == xs[2] || ys[1] == ys[2])
                && (xs[2] == xs[3] || ys[2] == ys[3])
                && (xs[3] == xs[0] || ys[3] == ys[0]);
    }

    private void markRow(int y, double from, double to) {
        int left = (int) Math.max(0, from);
        int right = (int) Math.min(cells.width() - 1, to);
        for (int blockX = left >> 3; left <= right && blockX <= right >> 3; blockX++) {
            cells.setBlock(
                    blockX, y >> 3, cells.block(blockX, y >> 3) | Blocks.rectangle(blockX, y >> 3, left, y, right, y));
        }
    }

    private void markLoose(double column, double row) {
        int x = (int) column;
        int y = (int) row;
        if (isOnGrid(x, y) && !everLoose.get(x, y)) {
            cells.set(x, y, true);
            everLoose.set(x, y, true);
            loose.add(new Cell(x, y));
        }
    }

    private boolean isOnGrid(int x, int y) {
        return x >= 0 && y >= 0 && x < cells.width() && y < cells.height();
    }

    /** Removes the noise of a quarter turn, which would move a line along a border into the wrong cell. */
    private static double steadied(double value) {
        return Math.rint(Math.max(-1e12, Math.min(1e12, value)) * 0x1p16) / 0x1p16;
    }

    private static double least(double[] values) {
        return Arrays.stream(values).min().orElseThrow();
    }

    private static double greatest(double[] values) {
        return Arrays.stream(values).max().orElseThrow();
    }
}
