package dev.brume.editor.ui.tiles;

import dev.brume.editor.tool.paint.Cell;
import dev.brume.editor.tool.terrain.Places;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.formats.tile.WangSet;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.List;

/** Draws a terrain set's marks over a tile. */
final class TerrainMarks {
    private static final int ALPHA = 150;

    private TerrainMarks() {}

    static void draw(Graphics2D graphics, WangSet set, int index, Rectangle box) {
        List<Integer> marking = set.tiles().getOrDefault(index, List.of());
        Graphics2D g = (Graphics2D) graphics.create();
        g.clip(box);
        for (int place = 0; place < marking.size(); place++) {
            int color = marking.get(place);
            if (color > 0 && color <= set.colors().size() && Places.isUsed(set.kind(), place)) {
                // A disc on the place itself: neighbouring tiles that agree join into whole discs.
                double share = set.kind() == WangSet.Kind.MIXED ? 0.23 : 0.32;
                Cell at = Places.inTile(place);
                Shape disc = new Ellipse2D.Double(
                        box.x + box.width * (at.x() / 2.0 - share),
                        box.y + box.height * (at.y() / 2.0 - share),
                        2 * share * box.width,
                        2 * share * box.height);
                g.setColor(new Color((set.colors().get(color - 1).argb() & 0xff_ffff) | ALPHA << 24, true));
                g.fill(disc);
                g.setColor(Theme.color("tiles.badge"));
                g.draw(disc);
            }
        }
        g.dispose();
    }
}
