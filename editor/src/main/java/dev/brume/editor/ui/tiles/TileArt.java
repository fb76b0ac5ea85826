package dev.brume.editor.ui.tiles;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.preview.Pictures;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Tileset;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws tiles in panels, from the pictures that the preview has already decoded. */
final class TileArt {
    private static final int CHECK = 6;

    private final Workspace workspace;
    private List<Tileset> tilesets = List.of();
    private long revision = -1;
    private @Nullable Pictures pictures;

    TileArt(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns whether the tilesets or their pictures have changed since it was last asked. */
    boolean refresh() {
        Preview preview = workspace.preview();
        boolean same = preview.pictures() == pictures;
        if (same && preview.revision() == revision) {
            return false;
        }
        List<Tileset> current = preview.level().manifest().tilesets();
        same &= current.equals(tilesets);
        tilesets = current;
        revision = preview.revision();
        pictures = preview.pictures();
        return !same;
    }

    /** Draws a tile as large as fits in a box, over a chequer that shows where it is see-through. */
    void draw(Graphics2D graphics, int tile, Rectangle box) {
        Tileset tileset = Tileset.holding(tilesets, tile);
        Sprite sprite = tileset == null ? null : tileset.sprite(tileset.indexOf(tile));
        if (sprite == null || pictures == null) {
            return;
        }
        chequer(graphics, box);
        double scale = Math.min((double) box.width / sprite.width(), (double) box.height / sprite.height());
        int width = (int) Math.round(sprite.width() * scale);
        int height = (int) Math.round(sprite.height() * scale);
        int x = box.x + (box.width - width) / 2;
        int y = box.y + (box.height - height) / 2;
        BufferedImage image = pictures.get(sprite.image().path());
        smoothIfShrunk(graphics, scale);
        if (sprite.x() + sprite.width() > image.getWidth() || sprite.y() + sprite.height() > image.getHeight()) {
            graphics.setColor(Color.MAGENTA);
            graphics.fillRect(x, y, width, height);
        } else {
            graphics.drawImage(
                    image,
                    x,
                    y,
                    x + width,
                    y + height,
                    sprite.x(),
                    sprite.y(),
                    sprite.x() + sprite.width(),
                    sprite.y() + sprite.height(),
                    null);
        }
    }

    /** Keeps pixel art crisp when it is enlarged. */
    static void smoothIfShrunk(Graphics2D graphics, double scale) {
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                scale < 1
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
    }

    static void chequer(Graphics2D graphics, Rectangle box) {
        int side = UIScale.scale(CHECK);
        graphics.setColor(Theme.color("tiles.chequer"));
        for (int y = 0; y < box.height; y += side) {
            for (int x = y / side % 2 * side; x < box.width; x += 2 * side) {
                graphics.fillRect(box.x + x, box.y + y, Math.min(side, box.width - x), Math.min(side, box.height - y));
            }
        }
    }
}
