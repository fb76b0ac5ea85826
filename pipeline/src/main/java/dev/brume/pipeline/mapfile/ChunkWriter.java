package dev.brume.pipeline.mapfile;

import dev.brume.formats.grid.ChunkTable;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.json.JsonOutput;
import dev.brume.pipeline.map.PaintedLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Writes a grid as an object with a list of rows for each chunk that is not all zero. */
final class ChunkWriter implements JsonOutput.Streamed {
    private static final int[] ZEROS = new int[IntGrid.CHUNK_AREA];

    private final RowSyntax syntax;
    private final Source source;
    private final List<Position> chunks = new ArrayList<>();

    private interface Source {
        void read(int chunkX, int chunkY, int[] values);
    }

    private record Position(int x, int y) {}

    private ChunkWriter(RowSyntax syntax, Consumer<ChunkTable.Visitor> candidates, Source source) {
        this.syntax = syntax;
        this.source = source;
        int[] values = new int[IntGrid.CHUNK_AREA];
        candidates.accept((x, y) -> {
            source.read(x, y, values);
            if (!Arrays.equals(values, ZEROS)) {
                chunks.add(new Position(x, y));
            }
        });
        chunks.sort(Comparator.comparingInt(Position::x));
    }

    static ChunkWriter ofHeights(IntGrid heights) {
        return new ChunkWriter(RowSyntax.HEIGHTS, heights::forEachChunk, heights::readChunk);
    }

    static ChunkWriter ofTiles(IntGrid tiles) {
        return new ChunkWriter(RowSyntax.TILES, tiles::forEachChunk, tiles::readChunk);
    }

    static ChunkWriter ofPaint(PaintedLayer layer) {
        return new ChunkWriter(RowSyntax.PAINT, layer::forEachChunk, (chunkX, chunkY, values) -> {
            Arrays.fill(values, 0);
            for (int block = 0; block < 16; block++) {
                int blockX = chunkX * 4 + block % 4;
                int blockY = chunkY * 4 + block / 4;
                int corner = block / 4 * 8 * IntGrid.CHUNK + block % 4 * 8;
                spread(layer.setCells(blockX, blockY), RowSyntax.SET, values, corner);
                spread(layer.clearCells(blockX, blockY), RowSyntax.CLEAR, values, corner);
            }
        });
    }

    boolean isEmpty() {
        return chunks.isEmpty();
    }

    @Override
    public void writeTo(JsonOutput out) {
        int[] values = new int[IntGrid.CHUNK_AREA];
        out.open('{');
        for (Position chunk : chunks) {
            source.read(chunk.x(), chunk.y(), values);
            out.key(threeDigits(chunk.x()) + "," + threeDigits(chunk.y()));
            out.open('[');
            for (int offset = 0; offset < values.length; offset += IntGrid.CHUNK) {
                StringBuilder line = out.nextLine().append('"');
                syntax.append(line, values, offset);
                line.append('"');
            }
            out.close(']');
        }
        out.close('}');
    }

    private static void spread(long cells, int value, int[] values, int corner) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            values[corner + cell / 8 * IntGrid.CHUNK + cell % 8] = value;
        }
    }

    /** Padding makes the order of the keys as text their order as numbers. */
    private static String threeDigits(int number) {
        return String.valueOf(1000 + number).substring(1);
    }
}
