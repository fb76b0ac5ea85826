package dev.brume.runtime.cull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Says whether any of a solid is on screen as a rasteriser would: by clipping its triangles in clip space. */
final class Clipper {
    private Clipper() {}

    /** Projects exactly, or as near as doubles can. */
    static boolean sees(double[] matrix, Depth depth, Vector[] vertices) {
        double[][] clip = new double[vertices.length][4];
        for (int i = 0; i < 4 * vertices.length; i++) {
            Vector v = vertices[i / 4];
            int row = i % 4;
            clip[i / 4][row] =
                    matrix[row] * v.x() + matrix[4 + row] * v.y() + matrix[8 + row] * v.z() + matrix[12 + row];
        }
        return anyTriangleSurvives(clip, depth);
    }

    /** Projects as a vertex shader does, rounding to floats at every step. */
    static boolean shaderSees(float[] matrix, Depth depth, Vector[] vertices) {
        double[][] clip = new double[vertices.length][4];
        for (int i = 0; i < 4 * vertices.length; i++) {
            float sum = 0;
            for (int axis = 0; axis < 3; axis++) {
                sum += matrix[4 * axis + i % 4] * (float) vertices[i / 4].get(axis);
            }
            clip[i / 4][i % 4] = sum + matrix[12 + i % 4];
        }
        return anyTriangleSurvives(clip, depth);
    }

    private static boolean anyTriangleSurvives(double[][] clip, Depth depth) {
        double lowestZ = depth == Depth.ZERO_TO_ONE || depth == Depth.ONE_TO_ZERO ? 0 : -1;
        double[][] distances = new double[clip.length][];
        int outsideAll = 0b111111;
        for (int i = 0; i < clip.length; i++) {
            double[] c = clip[i];
            distances[i] =
                    new double[] {c[3] + c[0], c[3] - c[0], c[3] + c[1], c[3] - c[1], c[2] - lowestZ * c[3], c[3] - c[2]
                    };
            for (int plane = 0; plane < 6; plane++) {
                outsideAll &= distances[i][plane] < 0 ? -1 : ~(1 << plane);
            }
        }
        for (int i = 0; outsideAll == 0 && i < Solid.TRIANGLES.length; i += 3) {
            List<double[]> polygon = List.of(
                    distances[Solid.TRIANGLES[i]],
                    distances[Solid.TRIANGLES[i + 1]],
                    distances[Solid.TRIANGLES[i + 2]]);
            for (int plane = 0; plane < 6 && !polygon.isEmpty(); plane++) {
                polygon = clipped(polygon, plane);
            }
            if (!polygon.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Sutherland and Hodgman's step, on points that are given by their distances inside the six planes. */
    private static List<double[]> clipped(List<double[]> polygon, int plane) {
        List<double[]> kept = new ArrayList<>(6);
        for (int i = 0; i < polygon.size(); i++) {
            double[] from = polygon.get(i);
            double[] to = polygon.get((i + 1) % polygon.size());
            if (from[plane] >= 0) {
                kept.add(from);
            }
            if ((from[plane] >= 0) != (to[plane] >= 0)) {
                double share = from[plane] / (from[plane] - to[plane]);
                double[] crossing = new double[6];
                Arrays.setAll(crossing, k -> from[k] + share * (to[k] - from[k]));
                kept.add(crossing);
            }
        }
        return kept;
    }
}
