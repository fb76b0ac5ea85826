package dev.brume.pipeline.analysis;

import java.util.Locale;

/** Numbers as findings and legends write them. */
public final class Words {
    private Words() {}

    /** Returns a number with its thousands set apart. */
    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Returns "1 prop" or "1,200 props". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }
}
