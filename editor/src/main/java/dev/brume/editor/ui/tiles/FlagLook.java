package dev.brume.editor.ui.tiles;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.tool.tileset.TileFlag;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.formats.tile.Tile;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.swing.FontIcon;

/** How a tile's flag is named and badged. */
record FlagLook(TileFlag flag, String name, String meaning, Ikon icon) {
    static final List<FlagLook> ALL = List.of(
            new FlagLook(TileFlag.OPAQUE, "opaque", "they block sight", MaterialDesignE.EYE_OFF),
            new FlagLook(TileFlag.SOLID, "solid", "they cannot be walked on", MaterialDesignC.CANCEL),
            new FlagLook(TileFlag.COVER, "cover", "they hide what stands in them", MaterialDesignG.GRASS));

    /** Draws a tile's badges along the bottom of its box. */
    static void drawBadges(Graphics2D graphics, Tile tile, Rectangle box) {
        List<FlagLook> shown = on(tile);
        int side = Math.min(UIScale.scale(14), box.width / Math.max(2, shown.size()));
        int x = box.x + box.width - side * shown.size();
        int y = box.y + box.height - side;
        for (FlagLook look : shown) {
            graphics.setColor(Theme.color("tiles.badge"));
            graphics.fillRoundRect(x, y, side, side, side / 2, side / 2);
            FontIcon glyph = FontIcon.of(look.icon, Math.max(1, side - 2), Theme.color("tiles." + look.name));
            glyph.paintIcon(
                    null, graphics, x + (side - glyph.getIconWidth()) / 2, y + (side - glyph.getIconHeight()) / 2);
            x += side;
        }
    }

    /** Returns the flags that a tile has. */
    static List<FlagLook> on(Tile tile) {
        return ALL.stream().filter(look -> look.flag.isOn(tile)).toList();
    }
}
