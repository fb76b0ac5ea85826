package dev.brume.pipeline.movingai;

import dev.brume.formats.FormatException;
import dev.brume.formats.Limits;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.io.IOException;
import java.io.LineNumberReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/**
 * Reads a MovingAI grid: the lines {@code type octile}, {@code height H}, {@code width W} and {@code map}, and then a
 * character for each cell. {@code @}, {@code O} and {@code T} are opaque and solid, {@code W} is solid, and the rest
 * is open.
 */
public final class MovingAiGrid {
    /** What a grid's name ends with. */
    public static final String SUFFIX = ".map";

    private static final int TILE_PIXELS = 16;

    private final Path file;
    private final LineNumberReader lines;
    private int width;
    private int height;

    private MovingAiGrid(Path file, LineNumberReader lines) {
        this.file = file;
        this.lines = lines;
    }

    /**
     * Returns a flat map with a tile for each cell, and the grid painted on its fog layers. Its id follows from the
     * file's name, so that every bake gives the same bytes.
     *
     * @throws FormatException naming the line, if the file is not such a grid
     */
    public static MapSnapshot read(Path file) {
        try (LineNumberReader lines = new LineNumberReader(Files.newBufferedReader(file))) {
            MovingAiGrid grid = new MovingAiGrid(file, lines);
            grid.readHeader();
            return grid.readCells();
        } catch (CharacterCodingException e) {
            throw FormatException.notUtf8(file.toString(), e);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }

    private void readHeader() throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            String[] words =
                    line.replace("\uFEFF", "").strip().toLowerCase(Locale.ROOT).split("\\h+", 2);
            switch (words[0]) {
                case "", "type" -> {}
                case "width" -> width = readSize(words);
                case "height" -> height = readSize(words);
                case "map" -> {
                    if (width == 0 || height == 0) {
                        throw error("the " + (width == 0 ? "width" : "height") + " must be given before \"map\"");
                    }
                    return;
                }
                default ->
                    throw error("is not a MovingAI grid: expected a line that starts with type, height, width or map");
            }
        }
        throw error("is not a MovingAI grid: it ends before the line \"map\"");
    }

    private int readSize(String[] words) {
        String value = words.length == 2 ? words[1] : "";
        if (!value.matches("\\d{1,18}")) {
            throw error("the " + words[0] + " is \"" + value + "\", but must be a whole number above 0");
        }
        try {
            return Limits.checkRange("the " + words[0], Long.parseLong(value), 1, Limits.MAX_TILES);
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    private MapSnapshot readCells() throws IOException {
        PaintedLayer.Builder opaque = PaintedLayer.empty(width, height).edit();
        PaintedLayer.Builder solid = PaintedLayer.empty(width, height).edit();
        long[] opaqueBlocks = new long[(width + 7) / 8];
        long[] solidBlocks = new long[opaqueBlocks.length];
        for (int y = 0; y < height; y++) {
            String row = readRow(y);
            for (int x = 0; x < width; x++) {
                char cell = row.charAt(x);
                long isOpaque = cell == '@' || cell == 'O' || cell == 'T' ? 1 : 0;
                int bit = (y & 7) * 8 + (x & 7);
                opaqueBlocks[x >> 3] |= isOpaque << bit;
                solidBlocks[x >> 3] |= (cell == 'W' ? 1 : isOpaque) << bit;
            }
            if ((y & 7) == 7 || y == height - 1) {
                flush(opaqueBlocks, y >> 3, opaque);
                flush(solidBlocks, y >> 3, solid);
            }
        }
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (!line.isBlank()) {
                throw error("has more rows than its height, " + height);
            }
        }
        TileLayout layout = TileLayout.orthogonal(width, height, TILE_PIXELS);
        return MapSnapshot.empty(id(), layout, LevelSettings.defaultsFor(layout))
                .withPaintedLayer(FogLayers.OPAQUE, opaque.build())
                .withPaintedLayer(FogLayers.SOLID, solid.build());
    }

    private String readRow(int y) throws IOException {
        String row;
        do {
            row = lines.readLine();
            if (row == null) {
                throw error("is cut short: it has " + y + " rows, but its height is " + height);
            }
        } while (row.isEmpty());
        if (row.length() != width && row.strip().length() == width) {
            return row.strip();
        }
        if (row.length() != width) {
            throw error("this row has " + row.strip().length() + " cells, but the width is " + width);
        }
        return row;
    }

    private static void flush(long[] blocks, int blockY, PaintedLayer.Builder layer) {
        for (int blockX = 0; blockX < blocks.length; blockX++) {
            if (blocks[blockX] != 0) {
                layer.paintBlock(blockX, blockY, blocks[blockX], Paint.SET);
            }
        }
        Arrays.fill(blocks, 0);
    }

    private String id() {
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        return Ids.toText(Ids.hash(name));
    }

    private FormatException error(String problem) {
        return new FormatException(file + ":" + Math.max(1, lines.getLineNumber()), problem);
    }
}
