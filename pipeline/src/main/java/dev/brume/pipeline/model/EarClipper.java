package dev.brume.pipeline.model;

/** Splits a polygon, which may be concave and not quite flat, into two triangles fewer than it has corners. */
final class EarClipper {
    static final int MOST_CORNERS = 20_000;

    /** Tests allowed for each corner. A tangled polygon that uses them up is finished as a fan. */
    private static final int TESTS_PER_CORNER = 4 * MOST_CORNERS;

    private final double[] x;
    private final double[] y;
    private final int[] next;
    private final int[] previous;
    private long testsLeft;

    private EarClipper(float[] positions) {
        int count = positions.length / 3;
        x = new double[count];
        y = new double[count];
        next = new int[count];
        previous = new int[count];
        testsLeft = (long) count * TESTS_PER_CORNER;
        for (int i = 0; i < count; i++) {
            next[i] = (i + 1) % count;
            previous[next[i]] = i;
        }
        // It is seen along the axis that shows most of its area, from the side where it runs counter-clockwise.
        int view = 0;
        double largest = 0;
        for (int axis = 0; axis < 3; axis++) {
            double area = project(positions, axis, 1);
            if (Math.abs(area) > Math.abs(largest)) {
                largest = area;
                view = axis;
            }
        }
        project(positions, view, largest < 0 ? -1 : 1);
    }

    /** Takes x, y and z of each corner, and returns three corner numbers for each triangle, in the same winding. */
    static int[] triangulate(float[] positions) {
        return positions.length == 9 ? new int[] {0, 1, 2} : new EarClipper(positions).clip();
    }

    /** Sets x and y to the view along an axis, and returns twice the signed area seen. */
    private double project(float[] positions, int axis, int sign) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        double area = 0;
        for (int i = 1; i < x.length; i++) {
            x[i] = sign * ((double) positions[i * 3 + u] - positions[u]);
            y[i] = (double) positions[i * 3 + v] - positions[v];
            area += turn(0, i - 1, i);
        }
        return area;
    }

    private int[] clip() {
        int[] triangles = new int[(x.length - 2) * 3];
        int corner = 1;
        for (int at = 0; at < triangles.length; at += 3) {
            corner = findEar(corner);
            triangles[at] = previous[corner];
            triangles[at + 1] = corner;
            triangles[at + 2] = next[corner];
            next[previous[corner]] = next[corner];
            previous[next[corner]] = previous[corner];
            corner = next[corner];
        }
        return triangles;
    }

    /** Returns the first ear from {@code start} on; failing that a corner with no area, and failing that any. */
    private int findEar(int start) {
        int fallback = start;
        int corner = start;
        do {
            double turn = turn(previous[corner], corner, next[corner]);
            if (turn > 0 && isEmpty(previous[corner], corner, next[corner])) {
                return corner;
            }
            fallback = turn == 0 ? corner : fallback;
            corner = next[corner];
        } while (corner != start && testsLeft > 0);
        return fallback;
    }

    private boolean isEmpty(int a, int b, int c) {
        for (int other = next[c]; other != a; other = next[other]) {
            testsLeft--;
            if (turn(c, a, other) >= 0
                    && turn(a, b, other) >= 0
                    && turn(b, c, other) >= 0
                    && !coincide(other, a)
                    && !coincide(other, b)
                    && !coincide(other, c)) {
                return false;
            }
        }
        return true;
    }

    /** A polygon with a hole runs to it and back along one line, so it visits some places twice. */
    private boolean coincide(int a, int b) {
        return x[a] == x[b] && y[a] == y[b];
    }

    private double turn(int a, int b, int c) {
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
    }
}
