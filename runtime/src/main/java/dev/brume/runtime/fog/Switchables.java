package dev.brume.runtime.fog;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.prop.Footprint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The footprints of switchable props, laid over the {@code opaque} and {@code solid} layers so that they can come off. */
final class Switchables {
    /** In place of a round: asks for what differs from the level, whenever it changed. */
    static final int EVER = -1;

    private final LiveLayers layers;
    private final Map<Long, Prop> props = new HashMap<>();
    private final Map<Long, Prop> touched = new TreeMap<>();
    private final Map<Integer, Stack> stacks = new HashMap<>();
    private long hash;

    /** A prop's state. The footprint is null while it is the level's own. */
    record State(long id, boolean on, @Nullable Footprint footprint) {}

    private static final class Prop {
        final long id;
        final Footprint baked;
        Footprint footprint = Footprint.EMPTY;
        List<Stack> stacks = List.of();
        boolean on = true;
        int round;

        Prop(long id, Footprint baked) {
            this.id = id;
            this.baked = baked;
        }

        State state() {
            return new State(id, on, footprint.equals(baked) ? null : footprint);
        }

        boolean isAsBaked() {
            return on && footprint.equals(baked);
        }
    }

    private record Sheet(Prop prop, Footprint.Block cells) {}

    /** One block: the cells of the layers themselves, and the footprints that lie on them. */
    private static final class Stack {
        final int x;
        final int y;
        final List<Sheet> sheets = new ArrayList<>(1);
        long opaque;
        long solid;

        Stack(int x, int y, LiveLayers layers) {
            this.x = x;
            this.y = y;
            opaque = layers.layer(FogLayers.OPAQUE).block(x, y);
            solid = layers.layer(FogLayers.SOLID).block(x, y);
        }
    }

    Switchables(LiveLayers layers) {
        this.layers = layers;
    }

    long hash() {
        return hash;
    }

    void addBaked(long id, Footprint footprint) {
        check(footprint);
        Prop prop = new Prop(id, footprint);
        props.put(id, prop);
        lay(prop, footprint);
    }

    void check(Footprint footprint) {
        footprint.blocks().forEach(block -> layers.checkBlock(block.x(), block.y()));
    }

    boolean isOn(long id) {
        return existing(id).on;
    }

    void setOn(long id, boolean on) {
        Prop prop = existing(id);
        change(prop, on, prop.footprint);
    }

    void setFootprint(long id, Footprint footprint) {
        check(footprint);
        Prop prop = orNew(id);
        change(prop, prop.on, footprint);
    }

    void apply(State state) {
        Prop prop = orNew(state.id);
        change(prop, state.on, state.footprint == null ? prop.baked : state.footprint);
    }

    List<State> changedSince(int since) {
        return touched.values().stream()
                .filter(prop -> since == EVER ? !prop.isAsBaked() : prop.round >= since)
                .map(Prop::state)
                .toList();
    }

    void revert() {
        List.copyOf(touched.values()).forEach(prop -> change(prop, true, prop.baked));
    }

    /** Returns a block of a layer without the footprints on it, given the block with them. */
    long beneath(String layer, int x, int y, long shown) {
        Stack stack = stackOn(layer, x, y);
        return stack == null ? shown : layer.equals(FogLayers.OPAQUE) ? stack.opaque : stack.solid;
    }

    /** Replaces what lies beneath the footprints on a block, and returns false if there are none. */
    boolean replaceBeneath(String layer, int x, int y, long cells) {
        Stack stack = stackOn(layer, x, y);
        if (stack != null) {
            if (layer.equals(FogLayers.OPAQUE)) {
                stack.opaque = cells;
            } else {
                stack.solid = cells;
            }
            compose(stack);
        }
        return stack != null;
    }

    private @Nullable Stack stackOn(String layer, int x, int y) {
        return layer.equals(FogLayers.OPAQUE) || layer.equals(FogLayers.SOLID)
                ? stacks.get(LiveLayers.key(x, y))
                : null;
    }

    private Prop orNew(long id) {
        return props.computeIfAbsent(id, unused -> new Prop(id, Footprint.EMPTY));
    }

    private Prop existing(long id) {
        Prop prop = props.get(id);
        if (prop == null) {
            throw new IllegalArgumentException("no switchable footprint has the id " + id);
        }
        return prop;
    }

    private void change(Prop prop, boolean on, Footprint footprint) {
        boolean reshaped = !footprint.equals(prop.footprint);
        if (on == prop.on && !reshaped) {
            return;
        }
        hash -= hashOf(prop);
        prop.on = on;
        if (reshaped) {
            lay(prop, footprint);
        } else {
            prop.stacks.forEach(this::compose);
        }
        hash += hashOf(prop);
        prop.round = layers.round();
        touched.put(prop.id, prop);
    }

    private void lay(Prop prop, Footprint footprint) {
        List<Stack> before = prop.stacks;
        before.forEach(stack -> stack.sheets.removeIf(sheet -> sheet.prop == prop));
        prop.footprint = footprint;
        prop.stacks = new ArrayList<>(footprint.blocks().size());
        for (Footprint.Block block : footprint.blocks()) {
            Stack stack = stacks.computeIfAbsent(
                    LiveLayers.key(block.x(), block.y()), unused -> new Stack(block.x(), block.y(), layers));
            stack.sheets.add(new Sheet(prop, block));
            prop.stacks.add(stack);
        }
        prop.stacks.forEach(this::compose);
        for (Stack stack : before) {
            compose(stack);
            if (stack.sheets.isEmpty()) {
                stacks.remove(LiveLayers.key(stack.x, stack.y));
            }
        }
    }

    private void compose(Stack stack) {
        long opaque = stack.opaque;
        long solid = stack.solid;
        long walkable = 0;
        for (Sheet sheet : stack.sheets) {
            if (sheet.prop.on) {
                opaque |= sheet.cells.opaque();
                solid |= sheet.cells.solid();
                walkable |= sheet.cells.walkable();
            }
        }
        layers.show(FogLayers.OPAQUE, stack.x, stack.y, opaque);
        layers.show(FogLayers.SOLID, stack.x, stack.y, solid & ~walkable);
    }

    private static long hashOf(Prop prop) {
        if (prop.isAsBaked()) {
            return 0;
        }
        long sum = StateHash.mix(prop.id, prop.on ? 1 : 0);
        for (Footprint.Block block : prop.footprint.blocks()) {
            sum = StateHash.mix(StateHash.mix(sum, LiveLayers.key(block.x(), block.y())), block.opaque());
            sum = StateHash.mix(StateHash.mix(sum, block.solid()), block.walkable());
        }
        return sum;
    }
}
