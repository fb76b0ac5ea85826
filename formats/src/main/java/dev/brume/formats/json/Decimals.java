package dev.brume.formats.json;

import dev.brume.formats.Limits;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Spells numbers the same way on every JDK, which {@link Double#toString} does not. */
public final class Decimals {
    private static final int COMMON_SCALE = 10_000;

    private Decimals() {}

    /** Appends a short decimal that reads back as {@code value}, which must be finite. */
    public static void append(StringBuilder out, double value) {
        long scaled = Math.round(Limits.checkFinite("a number to be saved", value) * COMMON_SCALE);
        if (Math.abs(value) < 1e11 && scaled / (double) COMMON_SCALE == value) {
            appendFixed(out, scaled, COMMON_SCALE);
            return;
        }
        BigDecimal exact = new BigDecimal(value);
        for (int digits = 15; ; digits++) {
            BigDecimal rounded =
                    exact.round(new MathContext(digits, RoundingMode.HALF_EVEN)).stripTrailingZeros();
            String text = Math.abs(rounded.scale()) <= 24 ? rounded.toPlainString() : rounded.toString();
            if (Double.parseDouble(text) == value) {
                out.append(text);
                return;
            }
        }
    }

    /** Appends {@code scaled / scale} with no trailing zeros; the scale is a power of ten. */
    public static void appendFixed(StringBuilder out, long scaled, int scale) {
        if (scaled < 0) {
            out.append('-');
        }
        long magnitude = Math.abs(scaled);
        out.append(magnitude / scale);
        int rest = (int) (magnitude % scale);
        if (rest != 0) {
            out.append('.');
            while (rest != 0) {
                rest *= 10;
                out.append((char) ('0' + rest / scale));
                rest %= scale;
            }
        }
    }
}
