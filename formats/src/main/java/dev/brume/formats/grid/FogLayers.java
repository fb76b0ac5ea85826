package dev.brume.formats.grid;

import dev.brume.formats.Limits;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Named bit grids of one size, each produced when it is first asked for. Safe to share between threads. */
public final class FogLayers {
    /** The cell blocks sight. */
    public static final String OPAQUE = "opaque";

    /** The cell cannot be walked on. */
    public static final String SOLID = "solid";

    /** The cell hides what is in it from those outside its patch. */
    public static final String COVER = "cover";

    /** The cell is explored from the start. */
    public static final String REVEALED = "revealed";

    /** The cell is never visible and never explored. */
    public static final String SHROUDED = "shrouded";

    /** The bits of a cell's tier in two's complement, lowest first. */
    public static final List<String> TIER_BITS = List.of("tier.0", "tier.1", "tier.2", "tier.3");

    /** What the layer of a named area starts with. */
    public static final String AREA_PREFIX = "area:";

    private final int width;
    private final int height;
    private final SortedMap<String, Supplier<BitGrid>> sources;
    private final Map<String, BitGrid> loaded = new ConcurrentHashMap<>();

    FogLayers(int width, int height, Map<String, Supplier<BitGrid>> sources) {
        this.width = Limits.checkRange("the width in cells", width, 1, Limits.MAX_CELLS);
        this.height = Limits.checkRange("the height in cells", height, 1, Limits.MAX_CELLS);
        Limits.checkRange("the number of fog layers", sources.size(), 0, Limits.MAX_FOG_LAYERS);
        this.sources = new TreeMap<>(sources);
    }

    /** Names some grids of the given size. They are not copied. */
    public static FogLayers of(int width, int height, Map<String, ? extends BitGrid> grids) {
        Map<String, Supplier<BitGrid>> sources = new TreeMap<>();
        grids.forEach((name, grid) -> {
            if (grid.width() != width || grid.height() != height) {
                throw new IllegalArgumentException("layer \"" + name + "\" is " + grid.width() + "x" + grid.height()
                        + ", but must be " + width + "x" + height);
            }
            sources.put(name, () -> grid);
        });
        return new FogLayers(width, height, sources);
    }

    /** Returns the width in cells. */
    public int width() {
        return width;
    }

    /** Returns the height in cells. */
    public int height() {
        return height;
    }

    /** Returns the names of the layers that are stored. */
    public SortedSet<String> names() {
        return Collections.unmodifiableSortedSet(new TreeSet<>(sources.keySet()));
    }

    /** Returns a layer; one that is not stored is all clear. */
    public BitGrid layer(String name) {
        Supplier<BitGrid> source = sources.getOrDefault(name, () -> new MutableBitGrid(width, height));
        return loaded.computeIfAbsent(name, unused -> source.get());
    }
}
