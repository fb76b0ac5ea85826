package dev.brume.samples.art;

/** A kind of ground, and how a tile of it is painted. Every variant tiles with every other. */
public enum Surface {
    GRASS("Grass", 0xff74a648),
    FOREST("Forest floor", 0xff4f8440),
    THICKET("Tall grass", 0xffa9b04a),
    SAND("Sand", 0xffe0cc92),
    WATER("Water", 0xff4aa9c6),
    DEEP("Deep water", 0xff2f83b3),
    ROCK("Rock", 0xff8f8a82),
    DIRT("Dirt", 0xffb28e5e),
    PAVING("Paving", 0xffaaa59b),
    FLAGSTONE("Flagstone", 0xff7d7a80),
    MOSS("Moss", 0xff5d7352),
    BEDROCK("Bedrock", 0xff2b2932),
    /** What an overlay leaves uncovered. */
    NOTHING("Nothing", 0);

    final String title;
    final int color;

    Surface(String title, int color) {
        this.title = title;
        this.color = color;
    }

    boolean isWater() {
        return this == WATER || this == DEEP;
    }

    /** Returns the colour at (x, y), both in 0..1 across the tile. */
    int paint(double x, double y, int variant) {
        double mottle = Noise.tiling(color, x, y, 4) * 0.6 + Noise.tiling(color + 40, x, y, 8) * 0.4;
        // Variants differ only in the middle, so that their edges match.
        double middle = Noise.ease(0, 0.3, Math.min(x, 1 - x)) * Noise.ease(0, 0.3, Math.min(y, 1 - y));
        mottle = Noise.mix(mottle, Noise.tiling(variant * 13 + color, x, y, 4), middle);
        int base = Argb.shade(color, Math.round(mottle * 3) * (isWater() ? 0.004 : 0.011));
        int seed = variant * 31 + color;
        return switch (this) {
            case GRASS, FOREST, MOSS -> Argb.shade(base, 0.11 * specks(seed, x, y, 7, 0.016, 0.055));
            case THICKET -> Argb.shade(base, 0.2 * specks(seed, x, y, 34, 0.018, 0.1));
            case SAND, DIRT, BEDROCK -> Argb.shade(base, 0.09 * specks(seed, x, y, 7, 0.035, 0.025));
            case WATER, DEEP -> Argb.shade(base, 0.14 * Math.abs(specks(seed, x, y, variant / 2, 0.12, 0.018)));
            case ROCK -> Argb.shade(base, 0.1 * specks(seed, x, y, 12, 0.11, 0.07));
            case PAVING -> stones(base, seed, x, y, 3);
            case FLAGSTONE -> stones(base, seed, x, y, 2);
            case NOTHING -> 0;
        };
    }

    /** Returns how far a point is within one of some small ellipses: up to 1 for a light one, down to -1 for a dark. */
    private static double specks(int seed, double x, double y, int count, double radiusX, double radiusY) {
        for (int speck = 0; speck < count; speck++) {
            double dx = (x - Noise.mix(radiusX, 1 - radiusX, Noise.hash(seed, speck, 0))) / radiusX;
            double dy = (y - Noise.mix(radiusY, 1 - radiusY, Noise.hash(seed, speck, 1))) / radiusY;
            if (dx * dx + dy * dy < 1) {
                return Noise.ease(1, 0.5, dx * dx + dy * dy) * (speck % 2 == 0 ? 1 : -1);
            }
        }
        return 0;
    }

    private static int stones(int base, int seed, double x, double y, int across) {
        int row = (int) (y * across);
        double along = x * across + (row % 2) * 0.5;
        int column = (int) along;
        boolean whole = row % 2 == 0 || (column > 0 && column < across);
        double joint = Math.min(0.5 - Math.abs(along - column - 0.5), 0.5 - Math.abs(y * across - row - 0.5)) / across;
        double tone = Noise.hash(whole ? seed : 0, column % across, row) * 0.14 - 0.07;
        return Argb.shade(Argb.shade(base, tone), -0.25 * Noise.ease(0.03, 0.005, joint));
    }
}
