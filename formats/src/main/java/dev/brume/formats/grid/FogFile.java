package dev.brume.formats.grid;

import dev.brume.formats.FormatException;
import dev.brume.formats.Limits;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import dev.brume.formats.io.Zlib;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The {@code .fog} format: named bit grids, with a flag for each 8x8 block and a word for each mixed one. */
public final class FogFile {
    /** What a fog file's name ends with. */
    public static final String SUFFIX = ".fog";

    private static final BinaryFormat FORMAT = new BinaryFormat("BFOG", 1, "fog file");
    private static final int CLEAR = 0;
    private static final int SET = 1;
    private static final int MIXED = 2;

    private FogFile() {}

    /** Returns a file that holds every stored layer. */
    public static byte[] write(FogLayers layers, boolean compress) {
        List<String> names = new ArrayList<>(layers.names());
        names.sort((a, b) -> Arrays.compareUnsigned(utf8(a), utf8(b)));
        BinaryWriter out = new BinaryWriter();
        out.putInt(layers.width()).putInt(layers.height()).putInt(names.size());
        for (String name : names) {
            byte[] nameBytes = utf8(name);
            out.putShort(Limits.checkRange("the length of a fog layer's name", nameBytes.length, 0, 0xffff));
            ByteBuffer payload = encode(layers.layer(name));
            ByteBuffer stored = compress ? ByteBuffer.wrap(Zlib.deflate(payload, Zlib.SMALL)) : payload;
            out.putBytes(nameBytes).putInt(stored.remaining()).putBytes(stored);
        }
        return FORMAT.writeFrame(out, compress);
    }

    /**
     * Reads a file, keeping {@code bytes}, which must not change. A layer is inflated and checked when it is first
     * asked for, so {@link FogLayers#layer} can throw as this does.
     *
     * @throws FormatException if the file is damaged, or newer than this library
     */
    public static FogLayers read(String fileName, byte[] bytes) {
        return FORMAT.readFrame(fileName, bytes, in -> {
            int width = in.getInt("the width in cells", 1, Limits.MAX_CELLS);
            int height = in.getInt("the height in cells", 1, Limits.MAX_CELLS);
            int count = in.getInt("the number of fog layers", 0, Limits.MAX_FOG_LAYERS);
            Map<String, Supplier<BitGrid>> layers = new HashMap<>();
            for (int i = 0; i < count; i++) {
                String name = in.getString(in.getShort());
                BinaryReader stored = in.section("layer \"" + name + "\"", in.getInt());
                if (layers.put(name, () -> unpack(stored.duplicate(), width, height)) != null) {
                    throw in.error("has two layers named \"" + name + "\"");
                }
            }
            return new FogLayers(width, height, layers);
        });
    }

    private static ByteBuffer encode(BitGrid grid) {
        int wide = grid.blocksWide();
        byte[] flags = new byte[flagBytes(grid)];
        BinaryWriter words = new BinaryWriter();
        for (int y = 0; y < grid.blocksHigh(); y++) {
            for (int x = 0; x < wide; x++) {
                if ((x & 7) == 0 && grid.isPageClear(x >> 3, y >> 3)) {
                    x += 7;
                    continue;
                }
                long cells = grid.block(x, y);
                int flag = cells == 0 ? CLEAR : cells == grid.cellsOnGrid(x, y) ? SET : MIXED;
                int block = y * wide + x;
                flags[block >> 2] = (byte) (flags[block >> 2] | (flag << (2 * (block & 3))));
                if (flag == MIXED) {
                    words.putLong(cells);
                }
            }
        }
        return ByteBuffer.allocate(flags.length + words.size())
                .put(flags)
                .put(words.written())
                .flip();
    }

    private static BitGrid unpack(BinaryReader stored, int width, int height) {
        MutableBitGrid grid = new MutableBitGrid(width, height);
        int longest = flagBytes(grid) + grid.blocksWide() * grid.blocksHigh() * Long.BYTES;
        return stored.readAll(in -> in.unpackAtMost(in.remaining(), longest).readAll(payload -> decode(payload, grid)));
    }

    private static BitGrid decode(BinaryReader in, MutableBitGrid grid) {
        int wide = grid.blocksWide();
        byte[] flags = in.getBytes(flagBytes(grid));
        for (int i = 0; i < flags.length; i++) {
            int block = i * 4;
            for (int rest = flags[i] & 0xff; rest != 0; rest >>= 2, block++) {
                int flag = rest & 3;
                if (flag == CLEAR) {
                    continue;
                }
                int x = block % wide;
                int y = block / wide;
                if (y >= grid.blocksHigh()) {
                    throw in.error("has a flag for a block off the map");
                }
                if (flag > MIXED) {
                    throw in.error("block (" + x + ", " + y + ") has flag 3, which means nothing");
                }
                long onGrid = grid.cellsOnGrid(x, y);
                long cells = flag == SET ? onGrid : in.getLong();
                if ((cells & ~onGrid) != 0) {
                    throw in.error("block (" + x + ", " + y + ") sets a cell off the map");
                }
                grid.setBlock(x, y, cells);
            }
        }
        return grid;
    }

    private static int flagBytes(BitGrid grid) {
        return (grid.blocksWide() * grid.blocksHigh() + 3) / 4;
    }

    private static byte[] utf8(String name) {
        return name.getBytes(StandardCharsets.UTF_8);
    }
}
