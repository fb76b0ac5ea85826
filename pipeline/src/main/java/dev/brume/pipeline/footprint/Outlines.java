package dev.brume.pipeline.footprint;

import dev.brume.formats.mesh.Mesh;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * The cross-sections, silhouette and box of a mesh. Safe to use from several threads.
 *
 * <p>Between two neighbouring vertex heights a level plane cuts the same edges. Those are remembered for each such band,
 * so an upright prop of any scale costs what its section has, not what its mesh has.
 */
public final class Outlines {
    private static final long MOST_REMEMBERED_EDGES = 1 << 21;

    /** The twelve triangles of a box. The bits of a corner's number choose the high x, y and z. */
    private static final int[] BOX_TRIANGLES = {
        0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 3, 7, 1, 7, 5
    };

    private final float[] vertices;
    private final int[] indices;
    private final float[] low = {Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE};
    private final float[] high = {-Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE};
    private final float[] heights;
    private final AtomicReferenceArray<int[]> edgesByBand;
    private final AtomicLong rememberedEdges = new AtomicLong();

    /** Prepares to cut {@code mesh}. */
    public Outlines(Mesh mesh) {
        vertices = mesh.vertices();
        indices = mesh.indices();
        float[] all = new float[mesh.vertexCount()];
        for (int vertex = 0; vertex < all.length; vertex++) {
            all[vertex] = vertices[vertex * Mesh.STRIDE + 1];
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = Math.min(low[axis], vertices[vertex * Mesh.STRIDE + axis]);
                high[axis] = Math.max(high[axis], vertices[vertex * Mesh.STRIDE + axis]);
            }
        }
        Arrays.sort(all);
        int distinct = 0;
        for (float height : all) {
            if (distinct == 0 || height > all[distinct - 1]) {
                all[distinct++] = height;
            }
        }
        heights = Arrays.copyOf(all, distinct);
        edgesByBand = new AtomicReferenceArray<>(distinct);
    }

    /**
     * Draws where the mesh meets a world height. A vertex at exactly that height counts as below it. Each segment runs
     * from its triangle's rising edge to its falling one, so all of them face to the same side.
     */
    void section(Stance stance, double height, Figure figure) {
        figure.startSegments();
        if (stance.isUpright()) {
            double y = (height - stance.originHeight()) / stance.rise(1);
            int[] edges = edgesAcross(y);
            for (int i = 0; i < edges.length; i += 2) {
                double below = vertices[edges[i] + 1];
                plotBetween(edges[i], edges[i + 1], (y - below) / (vertices[edges[i + 1] + 1] - below), stance, figure);
            }
            return;
        }
        for (int i = 0; i < indices.length; i += 3) {
            int a = indices[i] * Mesh.STRIDE;
            int b = indices[i + 1] * Mesh.STRIDE;
            int c = indices[i + 2] * Mesh.STRIDE;
            double aAbove = stance.height(vertices, a) - height;
            double bAbove = stance.height(vertices, b) - height;
            double cAbove = stance.height(vertices, c) - height;
            if ((aAbove > 0) != (bAbove > 0) || (bAbove > 0) != (cAbove > 0)) {
                plotRise(a, aAbove, b, bAbove, stance, figure);
                plotRise(b, bAbove, c, cAbove, stance, figure);
                plotRise(c, cAbove, a, aAbove, stance, figure);
                plotRise(b, bAbove, a, aAbove, stance, figure);
                plotRise(c, cAbove, b, bAbove, stance, figure);
                plotRise(a, aAbove, c, cAbove, stance, figure);
            }
        }
    }

    void silhouette(Stance stance, Figure figure) {
        figure.startTriangles();
        for (int index : indices) {
            int at = index * Mesh.STRIDE;
            stance.plot(vertices[at], vertices[at + 1], vertices[at + 2], figure);
        }
    }

    void box(Stance stance, Figure figure) {
        figure.startTriangles();
        if (indices.length > 0) {
            for (int corner : BOX_TRIANGLES) {
                stance.plot(side(corner, 0), side(corner, 1), side(corner, 2), figure);
            }
        }
    }

    private float side(int corner, int axis) {
        return (corner >> axis & 1) == 0 ? low[axis] : high[axis];
    }

    private void plotRise(int a, double aAbove, int b, double bAbove, Stance stance, Figure figure) {
        if (aAbove <= 0 && bAbove > 0) {
            plotBetween(a, b, aAbove / (aAbove - bAbove), stance, figure);
        }
    }

    private void plotBetween(int a, int b, double share, Stance stance, Figure figure) {
        stance.plot(between(a, b, share), between(a + 1, b + 1, share), between(a + 2, b + 2, share), figure);
    }

    private double between(int a, int b, double share) {
        return vertices[a] + ((double) vertices[b] - vertices[a]) * share;
    }

    /** Returns the edges that cross a model height, rising and then falling for each triangle, by where their ends are. */
    private int[] edgesAcross(double y) {
        // Band 0, above and below the mesh, has no edges.
        int band = countHeightsUpTo(y);
        band = band == heights.length ? 0 : band;
        int[] edges = heights.length == 0 ? indices : edgesByBand.get(band);
        if (edges == null) {
            edges = findEdgesAcross(y);
            if (rememberedEdges.addAndGet(edges.length / 2) <= MOST_REMEMBERED_EDGES) {
                edgesByBand.set(band, edges);
            }
        }
        return edges;
    }

    private int countHeightsUpTo(double y) {
        int from = 0;
        int to = heights.length;
        while (from < to) {
            int middle = (from + to) >>> 1;
            if (heights[middle] <= y) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return from;
    }

    private int[] findEdgesAcross(double y) {
        int[] edges = new int[64];
        int size = 0;
        for (int i = 0; i < indices.length; i++) {
            int a = indices[i] * Mesh.STRIDE;
            int b = indices[i % 3 == 2 ? i - 2 : i + 1] * Mesh.STRIDE;
            if ((vertices[a + 1] > y) != (vertices[b + 1] > y)) {
                edges = size == edges.length ? Arrays.copyOf(edges, size * 2) : edges;
                int at = (size & ~3) + (vertices[b + 1] > y ? 0 : 2);
                edges[at] = a;
                edges[at + 1] = b;
                size += 2;
            }
        }
        return Arrays.copyOf(edges, size);
    }
}
