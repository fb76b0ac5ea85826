package dev.brume.pipeline.bake;

import dev.brume.formats.prop.Footprint;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the switchable props whose cells change when paint or a bridge comes or goes, though they did not. */
final class SwitchableIndex {
    private final FogBaker fog;
    private final Map<Integer, List<Entry>> byChunk = new HashMap<>();

    /** One block of a prop's footprint, as its model gives it and as it was last handed out. */
    private record Entry(Prop prop, Footprint.Block whole, Footprint.Block overruled) {}

    SwitchableIndex(FogBaker fog) {
        this.fog = fog;
    }

    /** Adds a prop with its whole footprint. The fog must be up to date. */
    void add(Prop prop, Footprint whole) {
        for (Footprint.Block block : whole.blocks()) {
            byChunk.computeIfAbsent(StaticFootprints.chunkOf(block), unused -> new ArrayList<>())
                    .add(new Entry(prop, block, fog.overruled(block)));
        }
    }

    /** Takes back an {@link #add}. */
    void remove(Prop prop, Footprint whole) {
        for (Footprint.Block block : whole.blocks()) {
            entries(StaticFootprints.chunkOf(block)).removeIf(entry -> entry.prop.id() == prop.id());
        }
    }

    /** Returns the props in some chunks of cells whose footprints are now overruled otherwise than they were. */
    Set<Prop> refresh(ChunkSet chunks) {
        Set<Prop> changed = new LinkedHashSet<>();
        chunks.forEach((x, y) -> entries(ChunkSet.key(x, y)).replaceAll(entry -> {
            Footprint.Block overruled = fog.overruled(entry.whole);
            if (overruled.equals(entry.overruled)) {
                return entry;
            }
            changed.add(entry.prop);
            return new Entry(entry.prop, entry.whole, overruled);
        }));
        return changed;
    }

    private List<Entry> entries(int chunk) {
        List<Entry> entries = byChunk.get(chunk);
        return entries != null ? entries : new ArrayList<>();
    }
}
