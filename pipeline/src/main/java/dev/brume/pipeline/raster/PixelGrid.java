package dev.brume.pipeline.raster;

import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileLayout.DrawOrder;
import dev.brume.formats.tile.TileLayout.Orientation;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/** Where Tiled puts each tile, in pixels, and in which order. Tiles are drawn a line at a time, back to front. */
final class PixelGrid {
    private final TileLayout layout;
    private final boolean columns;
    private final int tileWidth;
    private final int tileHeight;

    /** The distance between neighbouring staggered lines. */
    private final int pitch;

    /** Receives a tile and the bottom left of its bounding box. */
    @FunctionalInterface
    interface Visitor {
        void visit(int x, int y, double left, double bottom);
    }

    PixelGrid(TileLayout layout) {
        this.layout = layout;
        columns = !layout.isSquareGrid() && layout.stagger().columns();
        // Tiled rounds the size of interlocking tiles down to an even number.
        tileWidth = layout.isSquareGrid() ? layout.tilePixelWidth() : Math.max(2, layout.tilePixelWidth() & ~1);
        tileHeight = layout.isSquareGrid() ? layout.tilePixelHeight() : Math.max(2, layout.tilePixelHeight() & ~1);
        pitch = ((columns ? tileWidth : tileHeight) - side()) / 2 + side();
    }

    /** Returns the box of the tiles, less any art that sticks out. */
    Rectangle2D bounds() {
        if (layout.isSquareGrid()) {
            return groundToPixels()
                    .createTransformedShape(new Rectangle2D.Double(0, 0, layout.width(), layout.height()))
                    .getBounds2D();
        }
        double across = (columns ? layout.width() : layout.height()) * (double) pitch + (pitch - side());
        double along = columns
                ? (layout.height() + (layout.width() > 1 ? 0.5 : 0)) * tileHeight
                : (layout.width() + (layout.height() > 1 ? 0.5 : 0)) * tileWidth;
        return new Rectangle2D.Double(0, 0, columns ? across : along, columns ? along : across);
    }

    /** Returns the map from the ground, in tile units, to pixels. */
    AffineTransform groundToPixels() {
        return switch (layout.orientation()) {
            case ISOMETRIC ->
                new AffineTransform(tileWidth / 2.0, tileHeight / 2.0, -tileWidth / 2.0, tileHeight / 2.0, 0, 0);
            case OBLIQUE -> new AffineTransform((double) tileWidth, layout.skewY(), layout.skewX(), tileHeight, 0, 0);
            case ORTHOGONAL, STAGGERED, HEXAGONAL -> AffineTransform.getScaleInstance(tileWidth, tileHeight);
        };
    }

    /** Visits in drawing order at least the tiles whose bottoms lie between two heights. */
    void forEach(double highest, double lowest, Visitor visitor) {
        if (layout.orientation() == Orientation.ISOMETRIC) {
            forEachDiamond(highest, lowest, visitor);
        } else if (layout.isSquareGrid()) {
            forEachSquare(highest, lowest, visitor);
        } else if (columns) {
            forEachInColumns(highest, lowest, visitor);
        } else {
            forEachInRows(highest, lowest, visitor);
        }
    }

    private void forEachSquare(double highest, double lowest, Visitor visitor) {
        DrawOrder order = layout.drawOrder();
        boolean up = order == DrawOrder.RIGHT_UP || order == DrawOrder.LEFT_UP;
        boolean leftward = order == DrawOrder.LEFT_DOWN || order == DrawOrder.LEFT_UP;
        AffineTransform ground = groundToPixels();
        double slant = Math.abs(ground.getShearY()) * layout.width();
        for (int line = 0; line < layout.height(); line++) {
            int y = up ? layout.height() - 1 - line : line;
            double bottom = (y + 1.0) * tileHeight;
            for (int i = 0; i < layout.width() && bottom + slant >= highest && bottom - slant <= lowest; i++) {
                int x = leftward ? layout.width() - 1 - i : i;
                visitor.visit(
                        x, y, (double) x * tileWidth + (y + 1) * ground.getShearX(), bottom + x * ground.getShearY());
            }
        }
    }

    private void forEachDiamond(double highest, double lowest, Visitor visitor) {
        for (int line = 0; line < layout.width() + layout.height() - 1; line++) {
            double bottom = (line / 2.0 + 1) * tileHeight;
            int last = bottom >= highest && bottom <= lowest ? Math.min(line, layout.width() - 1) : -1;
            for (int x = Math.max(0, line - layout.height() + 1); x <= last; x++) {
                visitor.visit(x, line - x, (2 * x - line - 1) / 2.0 * tileWidth, bottom);
            }
        }
    }

    private void forEachInRows(double highest, double lowest, Visitor visitor) {
        for (int y = 0; y < layout.height(); y++) {
            double bottom = (double) y * pitch + tileHeight;
            for (int x = 0; x < layout.width() && bottom >= highest && bottom <= lowest; x++) {
                visitor.visit(x, y, layout.tileLeft(x, y) * tileWidth, bottom);
            }
        }
    }

    /** Each row is two lines: its raised columns, and then its lowered ones. */
    private void forEachInColumns(double highest, double lowest, Visitor visitor) {
        for (int line = 0; line < 2 * layout.height(); line++) {
            double bottom = (line / 2.0 + 1) * tileHeight;
            int first = (line & 1) ^ (layout.stagger().even() ? 1 : 0);
            for (int x = first; x < layout.width() && bottom >= highest && bottom <= lowest; x += 2) {
                visitor.visit(x, line / 2, (double) x * pitch, bottom);
            }
        }
    }

    private int side() {
        return layout.orientation() == Orientation.HEXAGONAL ? layout.stagger().hexSide() : 0;
    }
}
