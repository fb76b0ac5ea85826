package dev.brume.pipeline.raster;

import dev.brume.formats.tile.Layer.Blend;

/** Arithmetic on premultiplied pixels. The blend modes are those of the W3C's Compositing and Blending. */
final class Blending {
    private Blending() {}

    /** Returns a pixel with each channel multiplied by that of {@code factors}, where 255 is one. */
    static int multiplied(int pixel, int factors) {
        int product = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            product |= (((pixel >>> shift & 255) * (factors >>> shift & 255) + 127) / 255) << shift;
        }
        return product;
    }

    static int scaled(int pixel, int factor) {
        return factor == 255 ? pixel : multiplied(pixel, factor * 0x0101_0101);
    }

    static int premultiplied(int argb) {
        return scaled(argb | 0xff00_0000, argb >>> 24);
    }

    static int mixed(int from, int to, int share) {
        return from == to ? from : scaled(from, 255 - share) + scaled(to, share);
    }

    static int over(int source, int backdrop) {
        return source >>> 24 == 255 ? source : source + scaled(backdrop, 255 - (source >>> 24));
    }

    static int blend(Blend mode, int source, int backdrop) {
        if (mode == Blend.NORMAL || source >>> 24 == 0 || backdrop >>> 24 == 0) {
            return over(source, backdrop);
        }
        double sourceAlpha = (source >>> 24) / 255.0;
        double backdropAlpha = (backdrop >>> 24) / 255.0;
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            double top = (source >>> shift & 255) / 255.0;
            double under = (backdrop >>> shift & 255) / 255.0;
            double both = shift == 24 && mode != Blend.ADD ? 1 : mix(mode, top / sourceAlpha, under / backdropAlpha);
            double sum = top * (1 - backdropAlpha) + under * (1 - sourceAlpha) + sourceAlpha * backdropAlpha * both;
            result |= (int) Math.round(255 * Math.min(1, sum)) << shift;
        }
        return result;
    }

    private static double mix(Blend mode, double top, double under) {
        return switch (mode) {
            case NORMAL -> top;
            case ADD -> top + under;
            case MULTIPLY -> top * under;
            case SCREEN -> top + under - top * under;
            case OVERLAY -> hardLight(under, top);
            case DARKEN -> Math.min(top, under);
            case LIGHTEN -> Math.max(top, under);
            case COLOR_DODGE -> under == 0 ? 0 : top >= 1 ? 1 : Math.min(1, under / (1 - top));
            case COLOR_BURN -> under >= 1 ? 1 : top == 0 ? 0 : 1 - Math.min(1, (1 - under) / top);
            case HARD_LIGHT -> hardLight(top, under);
            case SOFT_LIGHT -> softLight(top, under);
            case DIFFERENCE -> Math.abs(top - under);
            case EXCLUSION -> top + under - 2 * top * under;
        };
    }

    private static double hardLight(double light, double lit) {
        return light <= 0.5 ? 2 * light * lit : 1 - 2 * (1 - light) * (1 - lit);
    }

    private static double softLight(double light, double lit) {
        double brightest = lit <= 0.25 ? ((16 * lit - 12) * lit + 4) * lit : Math.sqrt(lit);
        return lit + (2 * light - 1) * (light <= 0.5 ? lit * (1 - lit) : brightest - lit);
    }
}
