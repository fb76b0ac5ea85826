package dev.brume.samples.art;

/** Arithmetic on sRGB colours held as {@code 0xAARRGGBB}. */
final class Argb {
    private Argb() {}

    static int blend(int from, int to, double share) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            result |= (int) Math.round(Noise.mix((from >>> shift) & 255, (to >>> shift) & 255, share)) << shift;
        }
        return result;
    }

    /** Darkens a colour for a negative amount and lightens it for a positive one. */
    static int shade(int color, double amount) {
        return blend(color, (color & 0xff00_0000) | (amount < 0 ? 0x0a0f14 : 0xfffbe6), Math.abs(amount));
    }
}
