package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Sketch;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** Shows under the cursor the tiles that a brush would put down. */
final class TileGhosts {
    private static final int MOST_TILES = 400;

    private TileGhosts() {}

    /** Draws a motif in a box, unless that is too large to draw on every move. Returns whether it did. */
    static boolean draw(Sketch sketch, PaintTarget target, CellBox box, Motif motif) {
        if (!(target instanceof TileTarget) || (long) box.width() * box.height() > MOST_TILES) {
            return false;
        }
        CellGrid grid = target.grid();
        List<Tileset> tilesets = target.workspace.preview().level().manifest().tilesets();
        CellBox part = box.within(grid.box());
        for (int y = part.top(); y <= part.bottom(); y++) {
            for (int x = part.left(); x <= part.right(); x++) {
                int tile = motif.at(x, y);
                Tileset tileset = Tileset.holding(tilesets, tile);
                Sprite sprite = tileset == null ? null : tileset.sprite(tileset.indexOf(tile));
                if (tileset != null && sprite != null) {
                    sketch.picture(
                            target.workspace
                                    .preview()
                                    .pictures()
                                    .get(sprite.image().path()),
                            sprite,
                            corners(
                                    sketch,
                                    target.workspace.map().layout(),
                                    grid,
                                    new Cell(x, y),
                                    tileset,
                                    sprite,
                                    Flips.of(tile)));
                }
            }
        }
        return true;
    }

    /** A tile's picture stands on the bottom left of its cell, and may be larger than the cell. */
    private static List<Vector3dc> corners(
            Sketch sketch,
            TileLayout layout,
            CellGrid grid,
            Cell cell,
            Tileset tileset,
            Sprite sprite,
            Reflection flips) {
        boolean scaled = tileset.style().scaleToGrid();
        double width = scaled ? layout.tilePixelWidth() : flips.swap() ? sprite.height() : sprite.width();
        double height = scaled ? layout.tilePixelHeight() : flips.swap() ? sprite.width() : sprite.height();
        double left = layout.orientation() == TileLayout.Orientation.ISOMETRIC ? -layout.tilePixelWidth() / 2.0 : 0;
        List<Vector3dc> corners = new ArrayList<>();
        for (Cell corner : List.of(new Cell(0, 0), new Cell(1, 0), new Cell(1, 1), new Cell(0, 1))) {
            Cell flipped = corner.reflected(flips, 2, 2);
            double right = tileset.offsetX() + left + width * flipped.x();
            double down = tileset.offsetY() + layout.tilePixelHeight() + height * (flipped.y() - 1);
            corners.add(sketch.onGround(
                    grid.left(cell.x(), cell.y()) + grid.cellSize() * layout.groundStepX(right, down),
                    grid.top(cell.x(), cell.y()) + grid.cellSize() * layout.groundStepY(right, down)));
        }
        return corners;
    }
}
