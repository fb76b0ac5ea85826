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

    /** Returns an id that follows from a name in another tool's file: its 64-bit FNV-1a hash. */
    public static long hash(String name) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }

    /** Returns an id as 16 hexadecimal digits. */
    public static String toText(long id) {
        return HexFormat.of().toHexDigits(id);
    }
}
