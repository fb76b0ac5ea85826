package dev.brume.editor.ui.kit;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.swing.FontIcon;

/** A glyph that takes its colour from the theme and from the state of its button. */
public final class ThemedIcon implements Icon, FlatLaf.DisabledIconProvider {
    private final FontIcon glyph;

    public ThemedIcon(Ikon ikon, int size) {
        glyph = FontIcon.of(ikon, UIScale.scale(size));
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        boolean selected = component instanceof AbstractButton button && button.isSelected();
        glyph.setIconColor(
                Theme.color(!component.isEnabled() ? "iconDisabled" : selected ? "iconSelected" : "iconNormal"));
        glyph.paintIcon(component, graphics, x, y);
    }

    @Override
    public int getIconWidth() {
        return glyph.getIconWidth();
    }

    @Override
    public int getIconHeight() {
        return glyph.getIconHeight();
    }

    @Override
    public Icon getDisabledIcon() {
        return this;
    }
}
