package dev.brume.runtime.fog;

import dev.brume.formats.Limits;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import dev.brume.formats.prop.Footprint;
import dev.brume.runtime.fog.LiveLayers.Replacement;
import dev.brume.runtime.fog.Switchables.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The replaced blocks and switched props that a save or a delta carries. */
record MapChanges(List<Replacement> blocks, List<State> props) {
    private static final int ON = 1;
    private static final int OWN_FOOTPRINT = 2;

    /** Collects what changed in a round or later; see {@link Switchables#EVER}. */
    static MapChanges since(int round, LiveLayers layers) {
        return new MapChanges(layers.replacedSince(round), layers.switchables.changedSince(round));
    }

    /** Reads changes, and checks that {@link #applyTo} would accept every one. */
    static MapChanges read(BinaryReader in, LiveLayers layers) {
        List<Replacement> blocks = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int left = in.getCount("the number of changed layers", Limits.MAX_FOG_LAYERS, 8); left > 0; left--) {
            String name = in.getString();
            names.add(name);
            layers.checkName(name);
            for (int count = in.getCount("the number of blocks", Integer.MAX_VALUE, 12); count > 0; count--) {
                Replacement block = new Replacement(name, in.getShort(), in.getShort(), in.getLong());
                layers.checkBlock(block.blockX(), block.blockY());
                blocks.add(block);
            }
        }
        layers.checkRoomFor(names);
        List<State> props = new ArrayList<>();
        for (int left = in.getCount("the number of switched props", Integer.MAX_VALUE, 9); left > 0; left--) {
            long id = in.getLong();
            int flags = Limits.checkRange("the flags of a switched prop", in.getByte(), 0, ON | OWN_FOOTPRINT);
            props.add(
                    new State(id, (flags & ON) != 0, (flags & OWN_FOOTPRINT) == 0 ? null : readFootprint(in, layers)));
        }
        return new MapChanges(blocks, props);
    }

    void write(BinaryWriter out) {
        Map<String, List<Replacement>> byLayer =
                blocks.stream().collect(Collectors.groupingBy(Replacement::layer, TreeMap::new, Collectors.toList()));
        out.putInt(byLayer.size());
        byLayer.forEach((name, ofLayer) -> {
            out.putString(name).putInt(ofLayer.size());
            ofLayer.forEach(block ->
                    out.putShort(block.blockX()).putShort(block.blockY()).putLong(block.cells()));
        });
        out.putInt(props.size());
        for (State prop : props) {
            Footprint footprint = prop.footprint();
            out.putLong(prop.id()).putByte((prop.on() ? ON : 0) | (footprint == null ? 0 : OWN_FOOTPRINT));
            if (footprint != null) {
                out.putInt(footprint.blocks().size());
                for (Footprint.Block block : footprint.blocks()) {
                    out.putShort(block.x()).putShort(block.y());
                    out.putLong(block.opaque()).putLong(block.solid()).putLong(block.walkable());
                }
            }
        }
    }

    void applyTo(LiveLayers layers) {
        blocks.forEach(block -> layers.replace(block.layer(), block.blockX(), block.blockY(), block.cells()));
        props.forEach(layers.switchables::apply);
    }

    private static Footprint readFootprint(BinaryReader in, LiveLayers layers) {
        List<Footprint.Block> blocks = new ArrayList<>();
        for (int left = in.getCount("the number of a footprint's blocks", Integer.MAX_VALUE, 28); left > 0; left--) {
            blocks.add(new Footprint.Block(in.getShort(), in.getShort(), in.getLong(), in.getLong(), in.getLong()));
        }
        Footprint footprint = new Footprint(blocks);
        layers.switchables.check(footprint);
        return footprint;
    }
}
