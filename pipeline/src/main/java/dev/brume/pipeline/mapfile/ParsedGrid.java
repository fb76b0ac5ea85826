package dev.brume.pipeline.mapfile;

import dev.brume.formats.FormatException;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonValue;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The chunks of a grid as read from a file, which may give the map's size and tilesets only later. Turning them into a
 * grid lets go of each in turn, so that both are never held whole.
 */
final class ParsedGrid {
    private static final int SIDE = IntGrid.CHUNK;
    private static final Pattern KEY = Pattern.compile(" *(\\d{1,3}) *, *(\\d{1,3}) *");

    private final JsonInput in;
    private final RowSyntax syntax;
    private final int line;
    private final Deque<Chunk> chunks = new ArrayDeque<>();

    private ParsedGrid(JsonInput in, RowSyntax syntax) {
        this.in = in;
        this.syntax = syntax;
        this.line = in.line();
    }

    static ParsedGrid read(JsonInput in, String name, RowSyntax syntax) throws IOException {
        ParsedGrid grid = new ParsedGrid(in, syntax);
        BitSet seen = new BitSet();
        int[] values = new int[IntGrid.CHUNK_AREA];
        in.forEachMember(name, key -> {
            Matcher position = KEY.matcher(key);
            if (!position.matches()) {
                throw in.error("the key \"" + key + "\" must be a chunk's column and row, such as \"003,012\"");
            }
            Chunk chunk = new Chunk(Integer.parseInt(position.group(1)), Integer.parseInt(position.group(2)));
            if (seen.get(chunk.x * 1000 + chunk.y)) {
                throw in.error("has chunk " + key + " twice");
            }
            seen.set(chunk.x * 1000 + chunk.y);
            grid.readRows(in.value(key), chunk, values);
        });
        return grid;
    }

    /** Returns, for the caller to throw, an error on the grid's first line. */
    FormatException error(String problem) {
        return in.errorAt(line, problem);
    }

    /** Makes heights or tiles; {@code check} throws {@link IllegalArgumentException} for a value that is wrong. */
    IntGrid toValues(int width, int height, IntConsumer check) {
        IntGrid.Builder grid = IntGrid.zeros(width, height).edit();
        int[] uniform = new int[IntGrid.CHUNK_AREA];
        for (Chunk chunk = chunks.poll(); chunk != null; chunk = chunks.poll()) {
            checkOnMap(chunk, width, height);
            int[] values = chunk.packed;
            for (int i = 0; i < values.length; i++) {
                try {
                    if (i == 0 || values[i] != values[i - 1]) {
                        check.accept(values[i]);
                    }
                } catch (IllegalArgumentException e) {
                    String place = " at (" + (chunk.x * SIDE + i % SIDE) + ", " + (chunk.y * SIDE + i / SIDE) + ")";
                    throw in.errorAt(chunk.lineOf(i / SIDE), e.getMessage() + place);
                }
            }
            if (values.length == 1) {
                Arrays.fill(uniform, values[0]);
            }
            grid.setChunk(chunk.x, chunk.y, values.length == 1 ? uniform : values);
        }
        return grid.build();
    }

    PaintedLayer toPaint(int width, int height) {
        PaintedLayer.Builder layer = PaintedLayer.empty(width, height).edit();
        for (Chunk chunk = chunks.poll(); chunk != null; chunk = chunks.poll()) {
            checkOnMap(chunk, width, height);
            for (int block = 0; block < 16; block++) {
                int blockX = chunk.x * 4 + block % 4;
                int blockY = chunk.y * 4 + block / 4;
                layer.paintBlock(blockX, blockY, gather(chunk.packed, block / 4 * 8, block % 4), Paint.SET);
                layer.paintBlock(blockX, blockY, gather(chunk.packed, SIDE + block / 4 * 8, block % 4), Paint.CLEAR);
            }
        }
        return layer.build();
    }

    private void readRows(JsonValue json, Chunk chunk, int[] values) {
        List<JsonValue> rows = json.asList(row -> row);
        if (rows.size() != SIDE) {
            throw json.error("chunk " + json.key() + " has " + rows.size() + " rows, but must have " + SIDE);
        }
        chunk.firstLine = rows.get(0).line();
        chunk.hasLinePerRow = rows.get(SIDE - 1).line() == chunk.firstLine + SIDE - 1;
        for (int y = 0; y < SIDE; y++) {
            int offset = y * SIDE;
            int used = rows.get(y).as(row -> syntax.parse(row.asText(), values, offset));
            if (used > chunk.usedWidth) {
                chunk.usedWidth = used;
                chunk.widestRow = y;
            }
            chunk.usedHeight = used > 0 ? y + 1 : chunk.usedHeight;
        }
        if (chunk.usedHeight > 0) {
            chunk.packed = pack(values);
            chunks.add(chunk);
        }
    }

    private int[] pack(int[] values) {
        if (syntax != RowSyntax.PAINT) {
            boolean uniform = Arrays.equals(values, 0, values.length - 1, values, 1, values.length);
            return Arrays.copyOf(values, uniform ? 1 : values.length);
        }
        int[] rows = new int[2 * SIDE];
        for (int i = 0; i < values.length; i++) {
            if (values[i] != 0) {
                rows[(values[i] == RowSyntax.SET ? 0 : SIDE) + i / SIDE] |= 1 << (i % SIDE);
            }
        }
        return rows;
    }

    /** Returns the 8x8 block made of one byte of each of eight rows of bits. */
    private static long gather(int[] rows, int firstRow, int column) {
        long cells = 0;
        for (int row = 0; row < 8; row++) {
            cells |= ((rows[firstRow + row] >>> (column * 8)) & 0xffL) << (row * 8);
        }
        return cells;
    }

    private void checkOnMap(Chunk chunk, int width, int height) {
        boolean tooWide = chunk.x * SIDE + chunk.usedWidth > width;
        if (tooWide || chunk.y * SIDE + chunk.usedHeight > height) {
            throw in.errorAt(
                    chunk.lineOf(tooWide ? chunk.widestRow : chunk.usedHeight - 1),
                    "this row has a value off the map, where this grid is " + width + "x" + height);
        }
    }

    private static final class Chunk {
        final int x;
        final int y;

        /** Every value, or one if they are equal. For paint, a row of bits for each set row and then each clear one. */
        int[] packed = {};

        int usedWidth;
        int usedHeight;
        int widestRow;
        int firstLine;
        boolean hasLinePerRow;

        Chunk(int x, int y) {
            this.x = x;
            this.y = y;
        }

        int lineOf(int row) {
            return hasLinePerRow ? firstLine + row : firstLine;
        }
    }
}
