package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Sketch;
import dev.brume.formats.tile.TileLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the cells that a brush paints lie in the world, and how symmetry repeats them.
 *
 * @param cellSize a cell's side in world units
 * @param originX world X of the grid's left edge, which a layer's offset moves
 * @param interlocking the layout, if the cells are staggered or hexagonal tiles
 */
public record CellGrid(
        int width,
        int height,
        double cellSize,
        double originX,
        double originZ,
        @Nullable TileLayout interlocking,
        List<Reflection> copies) {
    /** A pointer near the horizon is taken to be no farther than this off the map. */
    private static final int MARGIN = 4096;

    /** Returns the cell under the pointer. */
    public Cell cellAt(Pointer pointer) {
        int tile = interlocking == null
                ? -1
                : interlocking.tileAt(
                        (pointer.ground().x() - originX) / cellSize,
                        (pointer.ground().z() - originZ) / cellSize);
        return tile >= 0
                ? new Cell(tile % width, tile / width)
                : new Cell((int) Math.floor(column(pointer)), (int) Math.floor(row(pointer)));
    }

    /** Returns how many columns from the left the pointer is, with the fraction. */
    public double column(Pointer pointer) {
        return Math.max(-MARGIN, Math.min(width + MARGIN, (pointer.ground().x() - originX) / columnPitch()));
    }

    /** Returns how many rows from the top the pointer is, with the fraction. */
    public double row(Pointer pointer) {
        return Math.max(-MARGIN, Math.min(height + MARGIN, (pointer.ground().z() - originZ) / rowPitch()));
    }

    /** Returns the world X of a place so many columns from the left. */
    public double worldX(double column) {
        return originX + column * columnPitch();
    }

    /** Returns the world Z of a place so many rows from the top. */
    public double worldZ(double row) {
        return originZ + row * rowPitch();
    }

    /** Returns all of its cells. */
    public CellBox box() {
        return CellBox.at(0, 0, width, height);
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width && cell.y() < height;
    }

    /** Draws a box and its mirror images. */
    public void draw(Sketch sketch, CellBox box, Sketch.Form form, Sketch.Ink ink) {
        for (Reflection copy : copies) {
            CellBox image = box.reflected(copy, width, height);
            sketch.groundRectangle(
                    left(image.left(), image.top()),
                    top(image.left(), image.top()),
                    left(image.right(), image.bottom()) + cellSize,
                    top(image.right(), image.bottom()) + cellSize,
                    form,
                    ink);
        }
    }

    /** Returns the world X of the left edge of a cell's bounding square. */
    double left(int x, int y) {
        return originX + cellSize * (interlocking == null ? x : interlocking.tileLeft(x, y));
    }

    /** Returns the world Z of its top edge. */
    double top(int x, int y) {
        return originZ + cellSize * (interlocking == null ? y : interlocking.tileTop(x, y));
    }

    double columnPitch() {
        return interlocking == null ? cellSize : cellSize * interlocking.groundWidth() / width;
    }

    double rowPitch() {
        return interlocking == null ? cellSize : cellSize * interlocking.groundHeight() / height;
    }
}
