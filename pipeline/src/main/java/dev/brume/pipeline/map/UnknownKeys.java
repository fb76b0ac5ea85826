package dev.brume.pipeline.map;

import java.util.Map;

/**
 * The keys of a map file that this version does not know, kept so that saving does not lose them.
 *
 * @param byOwner JSON text, by the part of the file that held it; only the map's reader and writer interpret it
 */
public record UnknownKeys(Map<String, String> byOwner) {
    /** No such keys. */
    public static final UnknownKeys NONE = new UnknownKeys(Map.of());

    /** Copies the map. */
    public UnknownKeys {
        byOwner = Map.copyOf(byOwner);
    }
}
