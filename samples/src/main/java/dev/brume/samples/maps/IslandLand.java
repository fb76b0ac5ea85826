package dev.brume.samples.maps;

import static dev.brume.samples.art.Noise.ease;
import static dev.brume.samples.art.Noise.fractal;
import static dev.brume.samples.art.Noise.mix;

import dev.brume.samples.art.Surface;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;

/** The shape of the island, as smooth fields over positions in tiles. */
final class IslandLand {
    static final int SIZE = 160;
    static final double KEEP_X = 56;
    static final double KEEP_Z = 62;
    static final double VILLAGE_X = 100;
    static final double VILLAGE_Z = 88;
    static final double RUIN_X = 106;
    static final double RUIN_Z = 50;
    static final double BRIDGE_X = 82;
    static final double BRIDGE_Z = 88;

    private static final double[][] ROADS = {
        {KEEP_X, 70, 56, 82, 59, 87, 68, 89, 76, 88, 88, 88, VILLAGE_X, VILLAGE_Z, 112, 91, 120, 100},
        {VILLAGE_X, VILLAGE_Z, 101, 76, 105, 68, RUIN_X, 56},
        {68, 89, 64, 100, 56, 110, 54, 118}
    };

    private IslandLand() {}

    /** Returns about how many tiles a point is from the water, which is negative in it. */
    static double shore(double x, double z) {
        double coast = 66 - Point2D.distance(x, z, 80, 80) + 17 * fractal(3, x / 30, z / 30);
        double bend = 9 * StrictMath.sin((z - BRIDGE_Z) / 15) * ease(2, 22, Math.abs(z - BRIDGE_Z));
        double river = Math.abs(x - BRIDGE_X - bend) - 2.6 - ease(100, 145, z) * 3;
        // The river is a narrow band, so its banks are made steeper than the sea's beaches.
        return Math.min(coast * 0.6, river);
    }

    static double height(double x, double z) {
        double inland = ease(0.8, 4, shore(x, z));
        double rolling =
                0.42 + 0.42 * fractal(7, x / 14, z / 14) * ease(10, 20, Point2D.distance(x, z, VILLAGE_X, VILLAGE_Z));
        double hills = 4.6 * ease(19, 0, Point2D.distance(x, z, 50, 104) + 4 * fractal(9, x / 9, z / 9))
                + 3 * ease(15, 0, Point2D.distance(x, z, 108, 116));
        double ground = mix(rolling + hills, 2.7, plateau(x, z, KEEP_X, KEEP_Z, 17.5));
        return inland * mix(ground, 4.2, plateau(x, z, RUIN_X, RUIN_Z, 11));
    }

    /** Returns the ground at a tile corner, before neighbours that no tile joins are kept apart. */
    static Surface surface(double x, double z) {
        double shore = shore(x, z);
        if (shore < 1.9) {
            return shore < -3.4 ? Surface.DEEP : shore < 0 ? Surface.WATER : Surface.SAND;
        }
        if (slope(x, z) > 0.62) {
            return Surface.ROCK;
        }
        if (woods(x, z) > 0.06) {
            return Surface.FOREST;
        }
        return fractal(31, x / 9, z / 9) > 0.45 && clearing(x, z) > 2 ? Surface.THICKET : Surface.GRASS;
    }

    /** Returns what is laid over the ground at a tile corner. */
    static Surface road(double x, double z) {
        boolean courtyard = Math.abs(x - KEEP_X) <= 5 && z >= KEEP_Z - 3 && z <= KEEP_Z + 7;
        if (courtyard || Point2D.distance(x, z, RUIN_X, RUIN_Z) < 4.4) {
            return Surface.PAVING;
        }
        boolean square = Point2D.distance(x, z, VILLAGE_X, VILLAGE_Z) < 3.6;
        return (square || roadDistance(x, z) < 1.15) && shore(x, z) > 1 ? Surface.DIRT : Surface.NOTHING;
    }

    /** Returns how thickly trees grow; they do where it is above 0. */
    static double woods(double x, double z) {
        return fractal(23, x / 17, z / 17) + 0.1 - 0.8 * ease(7, 0, clearing(x, z));
    }

    /** Returns about how many tiles a point is from anything built. */
    static double clearing(double x, double z) {
        double keep = Math.max(Math.abs(x - KEEP_X), Math.abs(z - KEEP_Z)) - 11;
        double village = Point2D.distance(x, z, VILLAGE_X, VILLAGE_Z) - 11;
        double ruin = Point2D.distance(x, z, RUIN_X, RUIN_Z) - 6;
        return Math.min(Math.min(keep, village), Math.min(ruin, 1.6 * (roadDistance(x, z) - 1.2)));
    }

    static double slope(double x, double z) {
        return Point2D.distance(0, 0, height(x + 0.5, z) - height(x - 0.5, z), height(x, z + 0.5) - height(x, z - 0.5));
    }

    /** Returns 1 on a plateau and 0 off it, with cliffs all round but for a ramp to the south. */
    private static double plateau(double x, double z, double centreX, double centreZ, double radius) {
        double out = Point2D.distance(x, z, centreX, centreZ) - radius + 3.2 * fractal(11, x / 8, z / 8);
        double ramp = z > centreZ ? ease(5, 2.5, Math.abs(x - centreX)) : 0;
        double halfWidth = mix(1.2, 6, ramp);
        return ease(halfWidth, -halfWidth, out);
    }

    private static double roadDistance(double x, double z) {
        double nearest = Double.MAX_VALUE;
        for (double[] road : ROADS) {
            for (int i = 0; i + 3 < road.length; i += 2) {
                nearest = Math.min(nearest, Line2D.ptSegDist(road[i], road[i + 1], road[i + 2], road[i + 3], x, z));
            }
        }
        return nearest;
    }
}
