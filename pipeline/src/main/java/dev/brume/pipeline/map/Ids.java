package dev.brume.pipeline.map;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** Random ids, so that two designers who add things on two branches never pick the same one. */
public final class Ids {
    private Ids() {}

    /** Returns a new id for a prop. */
    public static long nextLong() {
        return ThreadLocalRandom.current().nextLong();
    }

    /** Returns a new id for a map, layer, tileset, model or marker. */
    public static String next() {
        return toText(nextLong());
    }

    /** Returns an id as 16 hexadecimal digits. */
    public static String toText(long id) {
        return HexFormat.of().toHexDigits(id);
    }
}
