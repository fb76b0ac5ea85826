package dev.brume.editor.tool.tileset;

import dev.brume.editor.tool.paint.Cell;
import dev.brume.formats.Limits;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.TileLayout;
import java.util.stream.Stream;

/** How an image is cut into tiles, in pixels. */
public record SheetCut(int tileWidth, int tileHeight, int margin, int spacing) {
    /** Checks the sizes. */
    public SheetCut {
        Limits.checkRange("a tile's width in pixels", tileWidth, 1, 65_536);
        Limits.checkRange("a tile's height in pixels", tileHeight, 1, 65_536);
        Limits.checkRange("the margin", margin, 0, 65_536);
        Limits.checkRange("the spacing", spacing, 0, 65_536);
    }

    /** Returns the map's tile size, with the first usual margin and spacing that uses up the image exactly. */
    public static SheetCut guess(Image image, TileLayout layout) {
        int width = Math.min(image.width(), layout.tilePixelWidth());
        int height = Math.min(image.height(), layout.tilePixelHeight());
        return Stream.of(
                        new Cell(0, 0),
                        new Cell(0, 1),
                        new Cell(1, 1),
                        new Cell(1, 2),
                        new Cell(0, 2),
                        new Cell(2, 2),
                        new Cell(2, 4))
                .map(gaps -> new SheetCut(width, height, gaps.x(), gaps.y()))
                .filter(cut -> cut.isExact(image))
                .findFirst()
                .orElse(new SheetCut(width, height, 0, 0));
    }

    /** Returns how many whole tiles fit across an image. */
    public int columns(Image image) {
        return Math.max(0, image.width() - margin + spacing) / (tileWidth + spacing);
    }

    /** Returns how many whole tiles fit down an image. */
    public int rows(Image image) {
        return Math.max(0, image.height() - margin + spacing) / (tileHeight + spacing);
    }

    /** Returns whether the tiles and the margin take up all of an image. */
    public boolean isExact(Image image) {
        return columns(image) * (tileWidth + spacing) - spacing + 2 * margin == image.width()
                && rows(image) * (tileHeight + spacing) - spacing + 2 * margin == image.height();
    }
}
