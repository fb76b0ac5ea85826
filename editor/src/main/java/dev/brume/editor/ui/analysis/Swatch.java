package dev.brume.editor.ui.analysis;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.pipeline.overlay.Colors;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.util.List;
import javax.swing.Icon;

/** A legend's colour, or its gradient. */
record Swatch(List<Integer> colors) implements Icon {
    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        for (int column = 0; column < getIconWidth(); column++) {
            double along = (double) column / getIconWidth() * (colors.size() - 1);
            int next = Math.min((int) along + 1, colors.size() - 1);
            graphics.setColor(new Color(Colors.mix(colors.get((int) along), colors.get(next), along % 1)));
            graphics.fillRect(x + column, y, 1, getIconHeight());
        }
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(colors.size() == 1 ? 11 : 80);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(11);
    }
}
