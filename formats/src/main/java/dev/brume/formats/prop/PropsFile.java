package dev.brume.formats.prop;

import dev.brume.formats.Limits;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.json.PropertyJson;
import dev.brume.formats.property.PropertySet;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The {@code .props} format: flat arrays of ids, models and transforms, then footprints and labels. */
public final class PropsFile {
    /** What a props file's name ends with. */
    public static final String SUFFIX = ".props";

    private static final BinaryFormat FORMAT = new BinaryFormat("BPRP", 1, "props file");
    private static final int BYTES_PER_PROP = Long.BYTES + Integer.BYTES + Props.TRANSFORM_FLOATS * Float.BYTES;
    private static final int BYTES_PER_BLOCK = 2 * Short.BYTES + 3 * Long.BYTES;
    private static final int MAX_BLOCKS_ACROSS = Limits.MAX_CELLS / 8;

    private PropsFile() {}

    /** Returns a file that holds some props. */
    public static byte[] write(Props props) {
        BinaryWriter extras = new BinaryWriter();
        writeFootprints(props.switchables(), extras);
        writeLabels(props.labels(), extras);
        long bodyLength = Integer.BYTES + (long) props.count() * BYTES_PER_PROP + extras.size();
        // The envelope is filled in place, since a million props take 60 MB.
        return FORMAT.writeFrame(Integer.BYTES + bodyLength, false, out -> {
            out.putInt((int) bodyLength).putInt(props.count());
            for (int prop = 0; prop < props.count(); prop++) {
                out.putLong(props.id(prop));
            }
            for (int prop = 0; prop < props.count(); prop++) {
                out.putInt(props.model(prop));
            }
            out.putFloats(props.transforms()).putBytes(extras.written());
        });
    }

    /**
     * Reads a file.
     *
     * @throws dev.brume.formats.FormatException if the file is damaged, or newer than this library
     */
    public static Props read(String fileName, byte[] bytes) {
        return FORMAT.read(fileName, bytes, in -> {
            int count = readCount(in);
            long[] ids = in.getLongs(count);
            int[] models = in.getInts(count);
            float[] transforms = in.getFiniteFloats("a value of a transform", count * Props.TRANSFORM_FLOATS);
            Map<Integer, Footprint> switchables = readFootprints(in, count);
            return new Props(ids, models, transforms, readLabels(fileName, in, count), switchables);
        });
    }

    /** Reads only the switchable props, and throws as {@link #read} does. */
    public static Switchables readSwitchables(String fileName, byte[] bytes) {
        return FORMAT.read(fileName, bytes, in -> {
            int count = readCount(in);
            ByteBuffer arrays = in.take(count, BYTES_PER_PROP);
            Map<Integer, Footprint> footprints = readFootprints(in, count);
            in.take(in.remaining(), 1);
            return Switchables.of(footprints, prop -> arrays.getLong(prop * Long.BYTES));
        });
    }

    private static int readCount(BinaryReader in) {
        return in.getCount("the number of props", Limits.MAX_PROPS, BYTES_PER_PROP);
    }

    private static void writeFootprints(Map<Integer, Footprint> footprints, BinaryWriter out) {
        out.putInt(footprints.size());
        footprints.forEach((prop, footprint) -> {
            out.putInt(prop).putInt(footprint.blocks().size());
            for (Footprint.Block block : footprint.blocks()) {
                out.putShort(Limits.checkRange("a footprint's block x", block.x(), 0, MAX_BLOCKS_ACROSS - 1));
                out.putShort(Limits.checkRange("a footprint's block y", block.y(), 0, MAX_BLOCKS_ACROSS - 1));
                out.putLong(block.opaque()).putLong(block.solid()).putLong(block.walkable());
            }
        });
    }

    private static Map<Integer, Footprint> readFootprints(BinaryReader in, int propCount) {
        SortedMap<Integer, Footprint> footprints = new TreeMap<>();
        int prop = -1;
        for (int left = in.getInt("the number of switchable props", 0, propCount); left > 0; left--) {
            prop = in.getInt("the next switchable prop", prop + 1, propCount - 1);
            int count = in.getCount("the size of a footprint", MAX_BLOCKS_ACROSS * MAX_BLOCKS_ACROSS, BYTES_PER_BLOCK);
            List<Footprint.Block> blocks = new ArrayList<>(count);
            long lastPlace = -1;
            for (int i = 0; i < count; i++) {
                Footprint.Block block =
                        new Footprint.Block(in.getShort(), in.getShort(), in.getLong(), in.getLong(), in.getLong());
                long place = ((long) block.y() << Short.SIZE) + block.x();
                if (place <= lastPlace) {
                    throw in.error("the footprint of prop " + prop + " has its blocks out of order");
                }
                lastPlace = place;
                blocks.add(block);
            }
            footprints.put(prop, new Footprint(blocks));
        }
        return footprints;
    }

    /** Many props have equal properties, so each different set is stored once. */
    private static void writeLabels(Map<Integer, Props.Label> labels, BinaryWriter out) {
        Map<PropertySet, Integer> places = new LinkedHashMap<>();
        labels.values().forEach(label -> places.putIfAbsent(label.properties(), places.size()));
        out.putString(JsonOutput.oneLine(
                        places.keySet().stream().map(PropertyJson::write).toList())
                .json());
        out.putInt(labels.size());
        labels.forEach((prop, label) -> out.putInt(prop)
                .putInt(Objects.requireNonNull(places.get(label.properties())))
                .putString(label.name()));
    }

    private static Map<Integer, Props.Label> readLabels(String fileName, BinaryReader in, int propCount) {
        List<PropertySet> sets =
                JsonInput.parse(fileName + ": properties", in.getString()).asList(PropertyJson::read);
        SortedMap<Integer, Props.Label> labels = new TreeMap<>();
        int prop = -1;
        for (int left = in.getInt("the number of labels", 0, propCount); left > 0; left--) {
            prop = in.getInt("the next labelled prop", prop + 1, propCount - 1);
            PropertySet properties = sets.get(in.getInt("a label's set of properties", 0, sets.size() - 1));
            labels.put(prop, new Props.Label(in.getString(), properties));
        }
        return labels;
    }
}
