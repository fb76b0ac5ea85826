package dev.brume.samples.art;

import dev.brume.formats.mesh.Srgb;
import java.util.ArrayList;
import java.util.List;

/** Flat-shaded triangles, built up from boxes, roofs and turned shapes. Y is up, and the base is at 0. */
final class Solid {
    /** Floats in a vertex: its position and its linear colour. Every three vertices are a triangle. */
    static final int STRIDE = 6;

    private final List<Float> values = new ArrayList<>();

    float[] vertices() {
        float[] vertices = new float[values.size()];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = values.get(i);
        }
        return vertices;
    }

    /** Adds a box with the centre of its base at (x, y, z). */
    Solid box(int color, double x, double y, double z, double width, double height, double depth) {
        double[][] base = rectangle(x, y, z, width, depth);
        return loft(color, base, rectangle(x, y + height, z, width, depth));
    }

    /** Adds a roof whose ridge runs along X, with the centre of its base at (x, y, z). */
    Solid roof(int color, double x, double y, double z, double width, double height, double depth, double ridge) {
        return loft(color, rectangle(x, y, z, width, depth), rectangle(x, y + height, z, ridge, 0));
    }

    /** Adds a shape turned about a vertical axis. The profile is pairs of radius and height, from the bottom up. */
    Solid turned(int color, int sides, double roughness, double x, double z, double... profile) {
        double[][][] rings = new double[profile.length / 2][sides][];
        for (int ring = 0; ring < rings.length; ring++) {
            for (int side = 0; side < sides; side++) {
                double radius = profile[2 * ring] * (1 + roughness * jitter(ring, side));
                double rise = profile[2 * ring] * roughness * jitter(ring + 50, side);
                double angle = -2 * Math.PI * (side + 0.5 + roughness * 2 * (ring % 2)) / sides;
                rings[ring][side] = new double[] {
                    x + radius * StrictMath.cos(angle),
                    profile[2 * ring + 1] + (ring == 0 ? 0 : rise),
                    z + radius * StrictMath.sin(angle)
                };
            }
        }
        return loft(color, rings);
    }

    /** Adds a rough ball. */
    Solid lump(int color, double x, double y, double z, double radius, double height) {
        double half = height / 2;
        return turned(
                color,
                6,
                0.16,
                x,
                z,
                0.5 * radius,
                y - 0.85 * half,
                radius,
                y - 0.2 * half,
                0.78 * radius,
                y + 0.58 * half,
                0,
                y + half);
    }

    private double jitter(int a, int b) {
        return 2 * Noise.hash(values.size(), a, b) - 1;
    }

    /** Joins rings, each counter-clockwise from above, and closes both ends. */
    private Solid loft(int color, double[][]... rings) {
        int sides = rings[0].length;
        double[][] top = rings[rings.length - 1];
        for (int side = 0; side < sides; side++) {
            int next = (side + 1) % sides;
            for (int ring = 0; ring + 1 < rings.length; ring++) {
                int tone = Argb.shade(color, 0.035 * jitter(ring, side));
                triangle(tone, rings[ring][side], rings[ring][next], rings[ring + 1][next]);
                triangle(tone, rings[ring][side], rings[ring + 1][next], rings[ring + 1][side]);
            }
            if (side > 0 && next > 0) {
                triangle(color, rings[0][0], rings[0][next], rings[0][side]);
                triangle(color, top[0], top[side], top[next]);
            }
        }
        return this;
    }

    private void triangle(int color, double[] a, double[] b, double[] c) {
        if (coincide(a, b) || coincide(b, c) || coincide(a, c)) {
            return;
        }
        for (double[] corner : List.of(a, b, c)) {
            for (double coordinate : corner) {
                values.add((float) (Math.round(coordinate * 1000) / 1000.0));
            }
            for (int shift = 16; shift >= 0; shift -= 8) {
                values.add(Srgb.toLinear((color >> shift & 255) / 255.0));
            }
        }
    }

    private static boolean coincide(double[] a, double[] b) {
        return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]) < 1e-6;
    }

    private static double[][] rectangle(double x, double y, double z, double width, double depth) {
        return new double[][] {
            {x - width / 2, y, z - depth / 2},
            {x - width / 2, y, z + depth / 2},
            {x + width / 2, y, z + depth / 2},
            {x + width / 2, y, z - depth / 2}
        };
    }
}
