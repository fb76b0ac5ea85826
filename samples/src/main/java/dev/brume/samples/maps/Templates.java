package dev.brume.samples.maps;

import dev.brume.formats.grid.IntGrid;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.samples.art.Surface;
import dev.brume.samples.art.TileSheet;
import java.nio.file.Path;

/**
 * What a new map starts from. The editor puts a template in the middle of the new map, and fills the rest by repeating
 * the 8 by 8 tiles at its top left.
 */
final class Templates {
    private static final int SIZE = 32;

    private Templates() {}

    /** Returns a meadow with an empty layer for roads. */
    static MapSnapshot outdoor(Path art) {
        TileSheet sheet = TileSheet.outdoor();
        Scene scene = new Scene(21, SIZE, SIZE, 1, sheet, art);
        scene.addLayer("Ground", new CornerPainter(SIZE, SIZE, (x, z) -> Surface.GRASS).tiles(sheet));
        scene.addLayer("Roads", IntGrid.zeros(SIZE, SIZE));
        return scene.build();
    }

    /** Returns bedrock with one room to carve on from. */
    static MapSnapshot dungeon(Path art) {
        TileSheet sheet = TileSheet.dungeon();
        Scene scene = new Scene(22, SIZE, SIZE, 16, sheet, art);
        CornerPainter floor = new CornerPainter(
                SIZE,
                SIZE,
                (x, z) -> Math.abs(x - SIZE / 2) <= 5 && Math.abs(z - SIZE / 2) <= 4
                        ? Surface.FLAGSTONE
                        : Surface.BEDROCK);
        scene.addLayer("Floor", floor.tiles(sheet));
        return scene.build();
    }
}
