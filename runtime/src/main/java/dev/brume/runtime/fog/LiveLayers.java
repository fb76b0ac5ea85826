package dev.brume.runtime.fog;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The fog's own copy of a level's layers, and the record of how the game has changed them. */
final class LiveLayers {
    /** The layers that decide what an eye sees. */
    static final List<String> SIGHT =
            List.of(FogLayers.OPAQUE, FogLayers.COVER, FogLayers.SHROUDED, "tier.0", "tier.1", "tier.2", "tier.3");

    final Switchables switchables;

    private final FogLayers level;
    private final Listener listener;
    private final Map<String, MutableBitGrid> grids = new HashMap<>();
    private final Set<String> names;
    private final Map<String, Map<Integer, Edit>> edits = new TreeMap<>();
    private long hash;

    /** The number of updates, which unlike the tick never goes back. Changes are dated with it. */
    private int round;

    interface Listener {
        void cellsChanged(String layer, int blockX, int blockY, long changed);
    }

    /** The cells that a block of a layer has under any switchable props. */
    record Replacement(String layer, int blockX, int blockY, long cells) {}

    private record Edit(long original, long cells, int round) {}

    LiveLayers(FogLayers level, Listener listener) {
        this.level = level;
        this.listener = listener;
        names = new TreeSet<>(level.names());
        names.addAll(SIGHT);
        names.addAll(List.of(FogLayers.SOLID, FogLayers.REVEALED));
        switchables = new Switchables(this);
    }

    int round() {
        return round;
    }

    void nextRound() {
        round++;
    }

    long hash() {
        return StateHash.mix(hash, switchables.hash());
    }

    /** Returns a layer, copied when it is first asked for. An area that does not exist yet is clear. */
    MutableBitGrid layer(String name) {
        MutableBitGrid grid = grids.get(name);
        if (grid == null) {
            checkName(name);
            grid = level.layer(name).copy();
            grids.put(name, grid);
        }
        return grid;
    }

    void checkName(String name) {
        if (!names.contains(name) && !name.startsWith(FogLayers.AREA_PREFIX)) {
            throw new IllegalArgumentException(
                    "there is no layer \"" + MapIdentity.oneLine(name) + "\"; the layers are " + names);
        }
    }

    void checkRoomFor(List<String> added) {
        long fresh = added.stream().filter(name -> !names.contains(name)).count();
        if (fresh > 0) {
            Limits.checkRange("the number of fog layers", names.size() + fresh, 0, Limits.MAX_FOG_LAYERS);
        }
    }

    BitGrid area(String name) {
        if (!names.contains(FogLayers.AREA_PREFIX + name)) {
            List<String> areas = names.stream()
                    .filter(layer -> layer.startsWith(FogLayers.AREA_PREFIX))
                    .map(layer -> layer.substring(FogLayers.AREA_PREFIX.length()))
                    .toList();
            throw new IllegalArgumentException("there is no area \"" + name + "\"; the areas are " + areas);
        }
        return layer(FogLayers.AREA_PREFIX + name);
    }

    void checkBlock(int blockX, int blockY) {
        Limits.checkRange("blockX", blockX, 0, (level.width() - 1) >> 3);
        Limits.checkRange("blockY", blockY, 0, (level.height() - 1) >> 3);
    }

    /** Returns a block as it is under any switchable props. */
    long beneath(String name, int blockX, int blockY) {
        return switchables.beneath(name, blockX, blockY, layer(name).block(blockX, blockY));
    }

    void replace(String name, int blockX, int blockY, long anyCells) {
        checkBlock(blockX, blockY);
        long before = beneath(name, blockX, blockY);
        long cells = anyCells & layer(name).cellsOnGrid(blockX, blockY);
        if (!names.contains(name)) {
            checkRoomFor(List.of(name));
            names.add(name);
        }
        if (cells == before) {
            return;
        }
        Map<Integer, Edit> ofLayer = edits.computeIfAbsent(name, unused -> new TreeMap<>());
        Edit earlier = ofLayer.get(key(blockX, blockY));
        long original = earlier == null ? before : earlier.original;
        ofLayer.put(key(blockX, blockY), new Edit(original, cells, round));
        hash += StateHash.ofBlock(name.hashCode(), blockX, blockY, cells ^ original)
                - StateHash.ofBlock(name.hashCode(), blockX, blockY, before ^ original);
        if (!switchables.replaceBeneath(name, blockX, blockY, cells)) {
            show(name, blockX, blockY, cells);
        }
    }

    /** Writes the cells that sight and the game read. */
    void show(String name, int blockX, int blockY, long cells) {
        long changed = layer(name).setBlock(blockX, blockY, cells);
        if (changed != 0) {
            listener.cellsChanged(name, blockX, blockY, changed);
        }
    }

    /** Returns the blocks replaced in a round or later, or with {@code Switchables.EVER} those unlike the level's. */
    List<Replacement> replacedSince(int since) {
        List<Replacement> found = new ArrayList<>();
        edits.forEach((name, ofLayer) -> ofLayer.forEach((key, edit) -> {
            if (since == Switchables.EVER ? edit.cells != edit.original : edit.round >= since) {
                found.add(new Replacement(name, key & 0xFFFF, key >> 16, edit.cells));
            }
        }));
        return found;
    }

    /** Puts back the level's own layers and props. */
    void revert() {
        edits.forEach((name, ofLayer) ->
                new TreeMap<>(ofLayer).forEach((key, edit) -> replace(name, key & 0xFFFF, key >> 16, edit.original)));
        switchables.revert();
    }

    /** Returns a number for a block that sorts by row and then column. */
    static int key(int blockX, int blockY) {
        return blockY << 16 | blockX;
    }
}
