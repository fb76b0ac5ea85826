package dev.brume.pipeline.tiled;

import static dev.brume.formats.grid.IntGrid.CHUNK;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.TileRef;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Turns the data of tile layers into grids, a band of rows at a time. */
final class TileLayers {
    private static final int FARTHEST_CHUNK = 1 << 29;
    private static final int[] NO_TILES = new int[IntGrid.CHUNK_AREA];

    private final Area declared;
    private final Tilesets tilesets;
    private final Sources sources;

    /** Takes some whole rows of a layer or a chunk. */
    private interface Bands {
        void accept(Area band, int[] tiles);
    }

    TileLayers(Area declared, Tilesets tilesets, Sources sources) {
        this.declared = declared;
        this.tilesets = tilesets;
        this.sources = sources;
    }

    /** Returns the box of the tiles that are not empty, or the declared area if there are none. */
    Area extent(List<Element> layers) {
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        for (Element layer : layers) {
            decode(layer, (band, tiles) -> {
                for (int i = 0; i < band.width() * band.height(); i++) {
                    if (TileRef.number(tiles[i]) != 0) {
                        columns.accept(band.left() + i % band.width());
                        rows.accept(band.top() + i / band.width());
                    }
                }
                Limits.checkRange("the width of the infinite map's tiles", span(columns), 0, Limits.MAX_TILES);
                Limits.checkRange("the height of the infinite map's tiles", span(rows), 0, Limits.MAX_TILES);
            });
        }
        return rows.getCount() == 0 ? declared : new Area(columns.getMin(), rows.getMin(), span(columns), span(rows));
    }

    private static int span(IntSummaryStatistics places) {
        return places.getCount() == 0 ? 0 : places.getMax() - places.getMin() + 1;
    }

    /** Returns the tiles of a layer on a map that covers an area. */
    IntGrid read(Element layer, Area map) {
        IntGrid.Builder grid = IntGrid.zeros(map.width(), map.height()).edit();
        boolean isWhole = layer.children("chunk").isEmpty() && areaOf(layer).equals(map);
        decode(layer, (band, tiles) -> {
            if (isWhole) {
                copyChunks(layer, band, tiles, (band.top() - map.top()) / CHUNK, grid);
            } else {
                copyTiles(layer, band, tiles, map, grid);
            }
        });
        return grid.build();
    }

    private void copyChunks(Element layer, Area band, int[] tiles, int chunkY, IntGrid.Builder grid) {
        int[] chunk = new int[IntGrid.CHUNK_AREA];
        for (int left = 0; left < band.width(); left += CHUNK) {
            int columns = Math.min(CHUNK, band.width() - left);
            if (columns < CHUNK) {
                Arrays.fill(chunk, 0);
            }
            for (int row = 0; row < band.height(); row++) {
                System.arraycopy(tiles, row * band.width() + left, chunk, row * CHUNK, columns);
            }
            if (!Arrays.equals(chunk, NO_TILES)) {
                tilesets.resolveAll(chunk, layer);
                grid.setChunk(left / CHUNK, chunkY, chunk);
            }
        }
    }

    private void copyTiles(Element layer, Area band, int[] tiles, Area map, IntGrid.Builder grid) {
        for (int i = 0; i < band.width() * band.height(); i++) {
            if (TileRef.number(tiles[i]) == 0) {
                continue;
            }
            int x = band.left() + i % band.width() - map.left();
            int y = band.top() + i / band.width() - map.top();
            if (x >= 0 && y >= 0 && x < map.width() && y < map.height()) {
                grid.set(x, y, tilesets.resolve(tiles[i], layer));
            } else {
                sources.warn(layer, "layer \"" + layer.text("name") + "\" has tiles off the map, which are left out");
            }
        }
    }

    private void decode(Element layer, Bands bands) {
        List<Element> chunks = layer.children("chunk");
        for (Element part : chunks.isEmpty() ? List.of(layer) : chunks) {
            TileData data = part.data();
            if (data == null || (data.length == 0 && chunks.isEmpty())) {
                continue;
            }
            Area area = areaOf(part);
            try (TileData.Cursor cursor = data.open(layer.word("compression"), area.width() * area.height())) {
                int[] tiles = new int[area.width() * Math.min(CHUNK, area.height())];
                for (int top = 0; top < area.height(); top += CHUNK) {
                    int rows = Math.min(CHUNK, area.height() - top);
                    cursor.read(tiles, area.width() * rows);
                    bands.accept(new Area(area.left(), area.top() + top, area.width(), rows), tiles);
                }
            } catch (IllegalArgumentException e) {
                throw part.error("layer \"" + layer.text("name") + "\": " + e.getMessage());
            }
        }
    }

    private Area areaOf(Element part) {
        return new Area(
                start(part, "x"),
                start(part, "y"),
                side(part, "width", declared.width()),
                side(part, "height", declared.height()));
    }

    private static int start(Element part, String name) {
        return part.has(name) ? part.integer(name, -FARTHEST_CHUNK, FARTHEST_CHUNK) : 0;
    }

    private static int side(Element part, String name, int absent) {
        return part.integer(name, 0) == 0 ? absent : part.integer(name, 1, Limits.MAX_TILES);
    }
}
