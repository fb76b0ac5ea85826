package dev.brume.formats.tile;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import dev.brume.formats.io.Zlib;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The {@code .terrain} format: heights and tile layers. Each row of 32x32 chunks, a band, is compressed on its own, so
 * no step needs more than a megabyte of room. A chunk is its least value and each value's distance from that.
 */
public final class TerrainFile {
    /** What a terrain file's name ends with. */
    public static final String SUFFIX = ".terrain";

    private static final BinaryFormat FORMAT = new BinaryFormat("BTER", 1, "terrain file");
    private static final int AREA = IntGrid.CHUNK_AREA;
    private static final int USUAL_CHUNK = 1 + Integer.BYTES + AREA;
    private static final int LONGEST_CHUNK = 1 + Integer.BYTES + AREA * Integer.BYTES;

    /** A grid with fewer bands is not worth waking another thread for. */
    private static final int BANDS_TO_SHARE = 16;

    /** A grid, and what comes before it in the file. */
    private record Section(BinaryWriter start, List<Band> bands) {}

    /** A measured band. One that is not compressed is encoded again into the file, so that it is held only once. */
    private record Band(
            IntGrid grid, int chunkY, int length, @Nullable ByteBuffer packed) {
        static Band of(IntGrid grid, int chunkY, boolean compress) {
            ByteBuffer plain = encode(grid, chunkY);
            int length = plain.remaining();
            return new Band(
                    grid,
                    chunkY,
                    length,
                    compress && length > 0 ? ByteBuffer.wrap(Zlib.deflate(plain, Zlib.FAST)) : null);
        }

        int bytesInFile() {
            return length == 0 ? Integer.BYTES : 2 * Integer.BYTES + (packed == null ? length : packed.remaining());
        }

        void writeTo(BinaryWriter out) {
            out.putInt(length);
            if (length > 0) {
                ByteBuffer stored = packed == null ? encode(grid, chunkY) : packed;
                out.putInt(stored.remaining()).putBytes(stored);
            }
        }
    }

    private TerrainFile() {}

    /** Returns a file that holds some terrain. */
    public static byte[] write(Terrain terrain, boolean compress) {
        BinaryWriter header = new BinaryWriter();
        header.putInt(terrain.heights().width() - 1).putInt(terrain.heights().height() - 1);
        header.putInt(terrain.tiles().size());
        List<Section> sections = new ArrayList<>();
        sections.add(new Section(header, bandsOf(terrain.heights(), compress)));
        terrain.tiles()
                .forEach((id, tiles) ->
                        sections.add(new Section(new BinaryWriter().putString(id), bandsOf(tiles, compress))));
        long length = 0;
        for (Section section : sections) {
            length += section.start.size();
            for (Band band : section.bands) {
                length += band.bytesInFile();
            }
        }
        return FORMAT.writeFrame(length, compress, out -> {
            for (Section section : sections) {
                out.putBytes(section.start.written());
                section.bands.forEach(band -> band.writeTo(out));
            }
        });
    }

    /**
     * Reads a file.
     *
     * @throws dev.brume.formats.FormatException if the file is damaged, or newer than this library
     */
    public static Terrain read(String fileName, byte[] bytes) {
        return FORMAT.readFrame(fileName, bytes, in -> {
            int width = in.getInt("the width in tiles", 1, Limits.MAX_TILES);
            int height = in.getInt("the height in tiles", 1, Limits.MAX_TILES);
            int count = in.getCount("the number of layers", Integer.MAX_VALUE, Integer.BYTES);
            IntGrid heights = readGrid(in, width + 1, height + 1);
            Map<String, IntGrid> layers = new TreeMap<>();
            for (int i = 0; i < count; i++) {
                String id = in.getString();
                if (layers.put(id, readGrid(in, width, height)) != null) {
                    throw in.error("has two layers with the id \"" + id + "\"");
                }
            }
            return new Terrain(heights, layers);
        });
    }

    private static List<Band> bandsOf(IntGrid grid, boolean compress) {
        int count = IntGrid.chunksAcross(grid.height());
        IntStream rows = IntStream.range(0, count);
        return (count < BANDS_TO_SHARE ? rows : rows.parallel())
                .mapToObj(chunkY -> Band.of(grid, chunkY, compress))
                .toList();
    }

    /** Returns a band's bytes, of which there are none if it is all zero. */
    private static ByteBuffer encode(IntGrid grid, int chunkY) {
        int wide = IntGrid.chunksAcross(grid.width());
        int[] values = new int[AREA];
        BinaryWriter band = new BinaryWriter((long) wide * USUAL_CHUNK);
        boolean allZero = true;
        for (int chunkX = 0; chunkX < wide; chunkX++) {
            if (grid.readChunk(chunkX, chunkY, values)) {
                allZero &= !writeChunk(values, band);
            } else {
                band.putByte(0).putInt(0);
            }
        }
        return allZero ? ByteBuffer.allocate(0) : band.written();
    }

    /** Returns whether any value is other than zero. */
    private static boolean writeChunk(int[] values, BinaryWriter band) {
        int least = values[0];
        int most = values[0];
        for (int value : values) {
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        long range = (long) most - least;
        int deltaBytes = range == 0 ? 0 : range <= 0xff ? 1 : range <= 0xffff ? 2 : 4;
        band.putByte(deltaBytes).putInt(least);
        byte[] plane = new byte[AREA];
        for (int shift = 0; shift < deltaBytes * Byte.SIZE; shift += Byte.SIZE) {
            for (int i = 0; i < AREA; i++) {
                plane[i] = (byte) ((values[i] - least) >> shift);
            }
            band.putBytes(plane);
        }
        return range != 0 || least != 0;
    }

    private static IntGrid readGrid(BinaryReader in, int width, int height) {
        IntGrid.Builder grid = IntGrid.zeros(width, height).edit();
        int wide = IntGrid.chunksAcross(width);
        int[] values = new int[AREA];
        for (int chunkY = 0; chunkY < IntGrid.chunksAcross(height); chunkY++) {
            int length = in.getInt("the length of a band", 0, wide * LONGEST_CHUNK);
            if (length == 0) {
                continue;
            }
            BinaryReader band = in.unpack(in.getInt(), length);
            for (int chunkX = 0; chunkX < wide; chunkX++) {
                if (readChunk(band, values)) {
                    grid.setChunk(chunkX, chunkY, values);
                }
            }
            if (band.remaining() > 0) {
                throw in.error("band " + chunkY + " has " + band.remaining() + " bytes left over");
            }
        }
        return grid.build();
    }

    /** Returns false, leaving {@code values} alone, for a chunk of zeros. */
    private static boolean readChunk(BinaryReader band, int[] values) {
        int deltaBytes = band.getByte();
        if (deltaBytes == 3 || deltaBytes > Integer.BYTES) {
            throw band.error("a chunk has deltas of " + deltaBytes + " bytes, but they must have 0, 1, 2 or 4");
        }
        int least = band.getInt();
        if (deltaBytes == 0 && least == 0) {
            return false;
        }
        Arrays.fill(values, least);
        for (int shift = 0; shift < deltaBytes * Byte.SIZE; shift += Byte.SIZE) {
            byte[] plane = band.getBytes(AREA);
            for (int i = 0; i < AREA; i++) {
                values[i] += (plane[i] & 0xff) << shift;
            }
        }
        return true;
    }
}
