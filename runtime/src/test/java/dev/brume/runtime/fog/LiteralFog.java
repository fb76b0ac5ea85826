package dev.brume.runtime.fog;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.prop.Footprint;
import dev.brume.runtime.sight.Eye;
import dev.brume.runtime.sight.LiteralSight;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** What a {@link FogOfWar} should hold, recomputed from nothing at every tick. Cell (x, y) is bit y * width + x. */
final class LiteralFog {
    final int width;
    final int height;
    final int wallTiers;
    final Map<String, MutableBitGrid> beneath = new TreeMap<>();
    final Map<Long, Footprint> footprints = new HashMap<>();
    final Set<Long> switchedOff = new HashSet<>();
    final Set<List<Integer>> sharesWith = new HashSet<>();
    final List<Script> scripts = new ArrayList<>();
    final List<BitSet> visible = new ArrayList<>();
    final List<BitSet> explored = new ArrayList<>();
    int tick;

    record Script(int team, boolean blacksOut, int lastTick, BitSet cells) {}

    LiteralFog(int width, int height, int wallTiers, Map<String, MutableBitGrid> grids, int teams) {
        this.width = width;
        this.height = height;
        this.wallTiers = wallTiers;
        grids.forEach((name, grid) -> beneath.put(name, grid.copy()));
        for (int team = 0; team < teams; team++) {
            visible.add(new BitSet());
            explored.add(new BitSet());
            explore(team, cells(beneath.get(FogLayers.REVEALED)::get));
        }
    }

    LiteralFog copy() {
        LiteralFog copy = new LiteralFog(width, height, wallTiers, beneath, 0);
        copy.footprints.putAll(footprints);
        copy.switchedOff.addAll(switchedOff);
        copy.sharesWith.addAll(sharesWith);
        scripts.forEach(s -> copy.scripts.add(new Script(s.team, s.blacksOut, s.lastTick, (BitSet) s.cells.clone())));
        visible.forEach(cells -> copy.visible.add((BitSet) cells.clone()));
        explored.forEach(cells -> copy.explored.add((BitSet) cells.clone()));
        copy.tick = tick;
        return copy;
    }

    BitSet cells(BiPredicate<Integer, Integer> test) {
        BitSet cells = new BitSet();
        for (int i = 0; i < width * height; i++) {
            cells.set(i, test.test(i % width, i / width));
        }
        return cells;
    }

    void explore(int team, BitSet cells) {
        cells.stream()
                .filter(i -> !beneath.get(FogLayers.SHROUDED).get(i % width, i / width))
                .forEach(explored.get(team)::set);
    }

    void setCell(String layer, int x, int y, boolean value) {
        if (layer.equals(FogLayers.REVEALED) && beneath.get(layer).get(x, y) != value) {
            explored.forEach(cells -> cells.set(
                    y * width + x,
                    value
                            && (cells.get(y * width + x)
                                    || !beneath.get(FogLayers.SHROUDED).get(x, y))));
        }
        beneath.get(layer).set(x, y, value);
    }

    FogLayers layers() {
        MutableBitGrid opaque = beneath.get(FogLayers.OPAQUE).copy();
        MutableBitGrid solid = beneath.get(FogLayers.SOLID).copy();
        List<Footprint.Block> on = footprints.entrySet().stream()
                .filter(entry -> !switchedOff.contains(entry.getKey()))
                .flatMap(entry -> entry.getValue().blocks().stream())
                .toList();
        on.forEach(b -> opaque.setBlock(b.x(), b.y(), opaque.block(b.x(), b.y()) | b.opaque()));
        on.forEach(b -> solid.setBlock(b.x(), b.y(), solid.block(b.x(), b.y()) | b.solid()));
        on.forEach(b -> solid.setBlock(b.x(), b.y(), solid.block(b.x(), b.y()) & ~b.walkable()));
        Map<String, MutableBitGrid> all = new TreeMap<>(beneath);
        all.put(FogLayers.OPAQUE, opaque);
        all.put(FogLayers.SOLID, solid);
        return FogLayers.of(width, height, all);
    }

    void update(List<Viewer> viewers) {
        tick++;
        FogLayers layers = layers();
        List<BitSet> own = new ArrayList<>();
        for (int team = 0; team < visible.size(); team++) {
            own.add(scripted(team, false));
        }
        for (Viewer viewer : viewers) {
            own.get(viewer.team().index()).or(seenBy(layers, viewer));
        }
        BitSet shrouded = cells(beneath.get(FogLayers.SHROUDED)::get);
        for (int team = 0; team < visible.size(); team++) {
            own.get(team).andNot(scripted(team, true));
        }
        for (int team = 0; team < visible.size(); team++) {
            BitSet seen = new BitSet();
            for (int source = 0; source < visible.size(); source++) {
                if (source == team || sharesWith.contains(List.of(source, team))) {
                    seen.or(own.get(source));
                }
            }
            seen.andNot(scripted(team, true));
            seen.andNot(shrouded);
            visible.set(team, seen);
            explored.get(team).or(seen);
            explored.get(team).andNot(shrouded);
        }
    }

    private BitSet seenBy(FogLayers layers, Eye eye) {
        return cells(LiteralSight.seenBy(layers, wallTiers, eye)::get);
    }

    private BitSet scripted(int team, boolean blacksOut) {
        BitSet cells = new BitSet();
        scripts.stream()
                .filter(script -> script.team == team && script.blacksOut == blacksOut && tick <= script.lastTick)
                .forEach(script -> cells.or(script.cells));
        return cells;
    }
}
