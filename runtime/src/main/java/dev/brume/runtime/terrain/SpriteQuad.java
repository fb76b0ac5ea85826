package dev.brume.runtime.terrain;

import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileLayout.Orientation;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import java.util.Arrays;
import java.util.List;

/**
 * Where one tile's picture lies on the ground, in tile units, and which texels its corners show. As in Tiled, a picture
 * stands on the bottom left of its tile. Corners run clockwise from the top left, seen from above.
 */
final class SpriteQuad {
    final double[] x = new double[4];
    final double[] y = new double[4];
    final float[] u = new float[4];
    final float[] v = new float[4];

    /** Texels by which a picture is cropped, so that rounding never shows its neighbour on the sheet. */
    private static final double INSET = 1.0 / 64;

    private final TileLayout layout;

    SpriteQuad(TileLayout layout) {
        this.layout = layout;
    }

    /** Returns how many tiles the largest or most shifted picture can stick out past its own tile. */
    static double overhang(TileLayout layout, List<Tileset> tilesets, List<Layer> layers) {
        double shift = 0;
        for (Layer layer : layers) {
            shift = Math.max(
                    shift,
                    Math.abs(layer.style().offsetX()) + Math.abs(layer.style().offsetY()));
        }
        int tileSide = Math.min(layout.tilePixelWidth(), layout.tilePixelHeight());
        double excess = 0;
        for (Tileset tileset : tilesets) {
            int longest = longestSide(tileset);
            excess = Math.max(
                    excess,
                    longest - tileSide + Math.abs((double) tileset.offsetX()) + Math.abs((double) tileset.offsetY()));
        }
        double tiles = (shift + excess) / tileSide;
        // A picture that is turned, or seen through the isometric projection, reaches further along the ground.
        boolean turned = layout.orientation() == Orientation.ISOMETRIC || layout.orientation() == Orientation.HEXAGONAL;
        return turned ? 2 * tiles + 1 : tiles;
    }

    /** Covers a run of tiles with no picture. */
    void cover(double left, double top, int tiles) {
        for (int corner = 0; corner < 4; corner++) {
            x[corner] = left + (isRight(corner) ? tiles : 0);
            y[corner] = top + (isBottom(corner) ? 1 : 0);
        }
        Arrays.fill(u, 0);
        Arrays.fill(v, 0);
    }

    void place(int tileX, int tileY, int tile, Sprite sprite, Tileset tileset, Layer.Style style) {
        boolean hexagonal = layout.orientation() == Orientation.HEXAGONAL;
        boolean diagonal = (tile & TileRef.FLIP_DIAGONAL) != 0;
        boolean swapped = diagonal && !hexagonal;
        double width = swapped ? sprite.height() : sprite.width();
        double height = swapped ? sprite.width() : sprite.height();
        double turn = hexagonal ? Math.toRadians((diagonal ? 60 : 0) + ((tile & TileRef.TURN_120) != 0 ? 120 : 0)) : 0;
        double cos = turn == 0 ? 1 : StrictMath.cos(turn);
        double sin = turn == 0 ? 0 : StrictMath.sin(turn);
        // An isometric tile's origin is its top corner, in the middle of its bounding box.
        double boxLeft = layout.orientation() == Orientation.ISOMETRIC ? -layout.tilePixelWidth() / 2.0 : 0;
        double centreX = boxLeft + tileset.offsetX() + style.offsetX() + width / 2;
        double centreY = layout.tilePixelHeight() + tileset.offsetY() + style.offsetY() - height / 2;
        for (int corner = 0; corner < 4; corner++) {
            double right = isRight(corner) ? width / 2 : -width / 2;
            double down = isBottom(corner) ? height / 2 : -height / 2;
            double pixelX = centreX + right * cos - down * sin;
            double pixelY = centreY + right * sin + down * cos;
            x[corner] = layout.tileLeft(tileX, tileY) + layout.groundStepX(pixelX, pixelY);
            y[corner] = layout.tileTop(tileX, tileY) + layout.groundStepY(pixelX, pixelY);
            boolean showsRight = isRight(corner) != ((tile & TileRef.FLIP_HORIZONTAL) != 0);
            boolean showsBottom = isBottom(corner) != ((tile & TileRef.FLIP_VERTICAL) != 0);
            u[corner] = edge(
                    sprite.x(),
                    sprite.width(),
                    swapped ? showsBottom : showsRight,
                    sprite.image().width());
            v[corner] = edge(
                    sprite.y(),
                    sprite.height(),
                    swapped ? showsRight : showsBottom,
                    sprite.image().height());
        }
    }

    private static float edge(int start, int length, boolean far, int imageLength) {
        return (float) ((far ? start + length - INSET : start + INSET) / Math.max(1, imageLength));
    }

    private static int longestSide(Tileset tileset) {
        Tileset.Sheet sheet = tileset.sheet();
        if (sheet != null) {
            return Math.max(sheet.tileWidth(), sheet.tileHeight());
        }
        int longest = 0;
        for (Tile tile : tileset.tiles().values()) {
            Sprite sprite = tile.sprite();
            longest = sprite == null ? longest : Math.max(longest, Math.max(sprite.width(), sprite.height()));
        }
        return longest;
    }

    private static boolean isRight(int corner) {
        return corner == 1 || corner == 2;
    }

    private static boolean isBottom(int corner) {
        return corner >= 2;
    }
}
