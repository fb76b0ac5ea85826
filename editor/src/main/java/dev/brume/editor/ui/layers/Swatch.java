package dev.brume.editor.ui.layers;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.view.CellOverlay;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import javax.swing.Icon;

/** A cell as the viewport marks it: {@code rgb} in one of {@link CellOverlay}'s styles. */
record Swatch(int rgb, int style) implements Icon {
    private static final int SIDE = 14;

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.translate(x, y);
        UIScale.scaleGraphics(pen);
        Shape cell = new RoundRectangle2D.Double(0, 0, SIDE, SIDE, 4, 4);
        pen.setColor(Theme.color("viewport"));
        pen.fill(cell);
        pen.setColor(new Color(rgb));
        if (style == CellOverlay.STRUCK) {
            pen.clip(cell);
            pen.setStroke(new BasicStroke(1.8f));
            for (int diagonal = 3; diagonal < 2 * SIDE; diagonal += 6) {
                pen.drawLine(diagonal - SIDE, 0, diagonal, SIDE);
            }
        } else {
            pen.setComposite(AlphaComposite.SrcOver.derive(style == CellOverlay.TINTED ? 0.38f : 1));
            pen.fill(cell);
        }
        pen.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(SIDE);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
