package dev.brume.pipeline.raster;

import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Rectangle2D;
import java.util.Set;

/** One tile's picture, with its flips and its tileset's offset, ready to be drawn at the bottom left of any tile. */
final class Stamp {
    /** Settles which pixel a centre on the very edge of a tile belongs to. */
    private static final double NUDGE = 1e-6;

    private final Pixels pixels;
    private final Rectangle2D box;
    private final AffineTransform toPixels;
    private final boolean smooth;

    Stamp(Pixels art, Sprite sprite, int tile, Tileset tileset, TileLayout layout, double scale) {
        AffineTransform placed = AffineTransform.getScaleInstance(scale, scale);
        placed.concatenate(placement(sprite, tile, tileset, layout));
        Pixels reduced = art;
        while (reduced.width * (double) reduced.height > Math.max(1, 2 * Math.abs(placed.getDeterminant()))) {
            reduced = reduced.halved();
        }
        pixels = reduced;
        box = placed.createTransformedShape(new Rectangle2D.Double(0, 0, 1, 1)).getBounds2D();
        placed.scale(1.0 / pixels.width, 1.0 / pixels.height);
        boolean turned = placed.getScaleX() != 0 && placed.getShearX() != 0;
        smooth = scale <= 1 && (turned || Math.abs(Math.abs(placed.getDeterminant()) - 1) > NUDGE);
        try {
            toPixels = placed.createInverse();
        } catch (NoninvertibleTransformException e) {
            throw new IllegalArgumentException("the scale is " + scale + ", which leaves nothing to draw", e);
        }
    }

    /** Returns how far, at most, the picture of any tile reaches from its tile's bottom left. */
    static double reachOf(Tileset tileset, TileLayout layout) {
        double longest = Math.max(layout.tilePixelWidth(), layout.tilePixelHeight());
        for (int index : tileset.sheet() != null ? Set.of(0) : tileset.tiles().keySet()) {
            Sprite sprite = tileset.sprite(index);
            longest = sprite == null ? longest : Math.max(longest, Math.max(sprite.width(), sprite.height()));
        }
        return 1.25 * longest
                + Math.abs((double) tileset.offsetY()) * (tileset.style().scaleToGrid() ? longest : 1);
    }

    void draw(Pixels target, double left, double bottom, int opacity, Layer.Blend blend) {
        int firstX = (int) Math.max(0, Math.floor(left + box.getMinX()));
        int endX = (int) Math.min(target.width, Math.ceil(left + box.getMaxX()));
        int endY = (int) Math.min(target.height, Math.ceil(bottom + box.getMaxY()));
        for (int y = (int) Math.max(0, Math.floor(bottom + box.getMinY())); y < endY; y++) {
            double down = y + 0.5 - NUDGE - bottom;
            for (int x = firstX; x < endX; x++) {
                double right = x + 0.5 - NUDGE - left;
                double u = toPixels.getScaleX() * right + toPixels.getShearX() * down + toPixels.getTranslateX();
                double v = toPixels.getShearY() * right + toPixels.getScaleY() * down + toPixels.getTranslateY();
                if (u >= 0 && u < pixels.width && v >= 0 && v < pixels.height) {
                    int color = smooth ? pixels.between(u, v) : pixels.nearest((int) u, (int) v);
                    int at = y * target.width + x;
                    if (color != 0) {
                        target.argb[at] = Blending.blend(blend, Blending.scaled(color, opacity), target.argb[at]);
                    }
                }
            }
        }
    }

    /** Returns the map from a unit square of art to pixels from the tile's bottom left. */
    private static AffineTransform placement(Sprite sprite, int tile, Tileset tileset, TileLayout layout) {
        double width = tileset.style().scaleToGrid() ? layout.tilePixelWidth() : sprite.width();
        double height = tileset.style().scaleToGrid() ? layout.tilePixelHeight() : sprite.height();
        double fit = Math.min(width / sprite.width(), height / sprite.height());
        double zoomX = tileset.style().keepAspect() ? fit : width / sprite.width();
        double zoomY = tileset.style().keepAspect() ? fit : height / sprite.height();
        boolean hexagonal = layout.orientation() == TileLayout.Orientation.HEXAGONAL;
        boolean diagonal = (tile & TileRef.FLIP_DIAGONAL) != 0;
        boolean swapped = diagonal && !hexagonal;
        AffineTransform placed = AffineTransform.getTranslateInstance(
                tileset.offsetX() * zoomX + (swapped ? height : width) / 2,
                tileset.offsetY() * zoomY - (swapped ? width : height) / 2);
        int sixths = hexagonal ? (diagonal ? 1 : 0) + ((tile & TileRef.TURN_120) != 0 ? 2 : 0) : 0;
        double sine = sixths % 3 == 0 ? 0 : Math.sqrt(0.75);
        double cosine = new double[] {1, 0.5, -0.5, -1}[sixths];
        placed.concatenate(new AffineTransform(cosine, sine, -sine, cosine, 0, 0));
        placed.scale((tile & TileRef.FLIP_HORIZONTAL) != 0 ? -1 : 1, (tile & TileRef.FLIP_VERTICAL) != 0 ? -1 : 1);
        if (swapped) {
            placed.concatenate(new AffineTransform(0.0, 1, 1, 0, 0, 0));
        }
        placed.scale(sprite.width() * zoomX, sprite.height() * zoomY);
        placed.translate(-0.5, -0.5);
        return placed;
    }
}
