package dev.brume.pipeline.bake;

import static dev.brume.formats.grid.IntGrid.CHUNK;

import dev.brume.formats.grid.ChunkTable;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Marks what tiles imply: on every tile layer, shown or not, a cell takes the meaning of the tile under its centre. */
final class TileCells {
    private static final int MIXED = -1;

    private final TileLayout layout;
    private final TileMeanings meanings;
    private final Map<String, Sheet> layers = new LinkedHashMap<>();
    private final int[] chunk = new int[IntGrid.CHUNK_AREA];
    private final int[] columns = new int[CHUNK];
    private final int[] rows = new int[CHUNK];

    private record Sheet(IntGrid tiles, Axis across, Axis down) {}

    /**
     * How a layer's tiles lie along one axis of the cells. Tile n lies within {@code reach} tile units after {@code n *
     * pitch + shift}.
     */
    private record Axis(int tiles, int cellsPerTile, double shift, double pitch, double reach) {
        /** Returns the centre of a cell, in tile units from the layer's own origin. */
        double centre(int cell) {
            return (cell + 0.5) / cellsPerTile - shift;
        }

        int firstTile(int cellChunk) {
            return (int) (Math.floor((centre(cellChunk * CHUNK) - reach) / pitch) + 1);
        }

        int lastTile(int cellChunk) {
            return (int) Math.floor(centre(cellChunk * CHUNK + CHUNK - 1) / pitch);
        }

        int firstChunk(int cellChunk) {
            return Math.max(0, firstTile(cellChunk)) / CHUNK;
        }

        int lastChunk(int cellChunk) {
            return Math.floorDiv(Math.min(tiles - 1, lastTile(cellChunk)), CHUNK);
        }

        boolean covers(int cellChunk) {
            return firstTile(cellChunk) >= 0 && lastTile(cellChunk) < tiles;
        }

        int firstCell(int tileChunk) {
            return (int) Math.floor((tileChunk * CHUNK * pitch + shift) * cellsPerTile);
        }

        int lastCell(int tileChunk) {
            return (int) (Math.ceil(((tileChunk * CHUNK + CHUNK - 1) * pitch + reach + shift) * cellsPerTile) - 1);
        }

        /** On a square grid, finds the tile under each cell of a chunk, or -1 where it is not in {@code tileChunk}. */
        void findTiles(int cellChunk, int tileChunk, int[] found) {
            for (int i = 0; i < CHUNK; i++) {
                int tile = (int) Math.floor(centre(cellChunk * CHUNK + i));
                found[i] = tile < tiles && Math.floorDiv(tile, CHUNK) == tileChunk ? tile % CHUNK : -1;
            }
        }
    }

    TileCells(MapSnapshot map, TileMeanings meanings) {
        this.layout = map.layout();
        this.meanings = meanings;
        int cellsPerTile = map.settings().fogCellsPerTile();
        // Staggered lines are shifted by up to half a tile; the rest covers rounding.
        double reach = layout.isSquareGrid() ? 1 : 1.625;
        double pitchX = (layout.tileLeft(2, 0) - layout.tileLeft(0, 0)) / 2;
        double pitchY = (layout.tileTop(0, 2) - layout.tileTop(0, 0)) / 2;
        for (Layer layer : Layer.tileLayers(map.layers())) {
            IntGrid tiles = map.terrain().tiles().get(layer.id());
            if (tiles != null && !meanings.isEmpty()) {
                double shiftX = layout.groundStepX(
                        layer.style().offsetX(), layer.style().offsetY());
                double shiftY = layout.groundStepY(
                        layer.style().offsetX(), layer.style().offsetY());
                layers.put(
                        layer.id(),
                        new Sheet(
                                tiles,
                                new Axis(layout.width(), cellsPerTile, shiftX, pitchX, reach),
                                new Axis(layout.height(), cellsPerTile, shiftY, pitchY, reach)));
            }
        }
    }

    TileMeanings meanings() {
        return meanings;
    }

    /** Adds the chunks of cells that may be marked otherwise than by {@code before}, of the same layout. */
    void addDifferences(TileCells before, ChunkSet chunks) {
        boolean sameMeanings = meanings.sameAs(before.meanings);
        Map<String, Sheet> gone = new LinkedHashMap<>(before.layers);
        layers.forEach((id, layer) -> {
            Sheet old = before.layers.get(id);
            if (old != null && sameMeanings && old.across.equals(layer.across) && old.down.equals(layer.down)) {
                layer.tiles.forEachDifference(old.tiles, cellsUnder(layer, chunks));
                gone.remove(id);
            } else {
                layer.tiles.forEachChunk(cellsUnder(layer, chunks));
            }
        });
        gone.values().forEach(layer -> layer.tiles.forEachChunk(cellsUnder(layer, chunks)));
    }

    /** Marks a chunk of cells. */
    void mark(int chunkX, int chunkY, ChunkCells cells) {
        for (Sheet layer : layers.values()) {
            int meaning = sharedMeaning(layer, chunkX, chunkY);
            if (meaning == 0) {
                continue;
            }
            if (meaning != MIXED && layer.across.covers(chunkX) && layer.down.covers(chunkY)) {
                cells.markAll(meaning);
            } else if (layout.isSquareGrid()) {
                markSquares(layer, chunkX, chunkY, cells);
            } else {
                markInterlocking(layer, chunkX, chunkY, cells);
            }
        }
    }

    private static ChunkTable.Visitor cellsUnder(Sheet layer, ChunkSet chunks) {
        return (x, y) -> chunks.addArea(
                layer.across.firstCell(x), layer.down.firstCell(y), layer.across.lastCell(x), layer.down.lastCell(y));
    }

    /** Returns the one meaning of the uniform chunks of tiles that lie under a chunk of cells, or {@link #MIXED}. */
    private int sharedMeaning(Sheet layer, int chunkX, int chunkY) {
        int shared = 0;
        boolean first = true;
        for (int y = layer.down.firstChunk(chunkY); y <= layer.down.lastChunk(chunkY); y++) {
            for (int x = layer.across.firstChunk(chunkX); x <= layer.across.lastChunk(chunkX); x++) {
                boolean uniform = !layer.tiles.readChunk(x, y, chunk)
                        || Arrays.equals(chunk, 0, chunk.length - 1, chunk, 1, chunk.length);
                if (!uniform || (!first && meanings.of(chunk[0]) != shared)) {
                    return MIXED;
                }
                shared = meanings.of(chunk[0]);
                first = false;
            }
        }
        return shared;
    }

    private void markSquares(Sheet layer, int chunkX, int chunkY, ChunkCells cells) {
        for (int y = layer.down.firstChunk(chunkY); y <= layer.down.lastChunk(chunkY); y++) {
            layer.down.findTiles(chunkY, y, rows);
            for (int x = layer.across.firstChunk(chunkX); x <= layer.across.lastChunk(chunkX); x++) {
                if (layer.tiles.readChunk(x, y, chunk)) {
                    layer.across.findTiles(chunkX, x, columns);
                    markFoundTiles(cells);
                }
            }
        }
    }

    private void markFoundTiles(ChunkCells cells) {
        for (int y = 0; y < CHUNK; y++) {
            for (int x = 0; x < CHUNK && rows[y] >= 0; x++) {
                if (columns[x] >= 0) {
                    cells.markCell(x, y, meanings.of(chunk[rows[y] * CHUNK + columns[x]]));
                }
            }
        }
    }

    private void markInterlocking(Sheet layer, int chunkX, int chunkY, ChunkCells cells) {
        for (int y = 0; y < CHUNK; y++) {
            for (int x = 0; x < CHUNK; x++) {
                int tile =
                        layout.tileAt(layer.across.centre(chunkX * CHUNK + x), layer.down.centre(chunkY * CHUNK + y));
                if (tile >= 0) {
                    cells.markCell(x, y, meanings.of(layer.tiles.get(tile % layout.width(), tile / layout.width())));
                }
            }
        }
    }
}
