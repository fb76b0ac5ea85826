package dev.brume.editor.ui.form;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatAbstractIcon;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import javax.swing.JButton;
import javax.swing.JColorChooser;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** A colour as {@code 0xAARRGGBB}, typed or picked from the swatch at its left. */
public final class ColorField implements Field<Integer> {
    private final TypedField<Integer> typed = new TypedField<>(Syntax.COLOR);
    private Color shown = Color.WHITE;
    private Receiver<Integer> receiver = value -> false;

    public ColorField() {
        JButton swatch = Widgets.flat(new JButton(new FlatAbstractIcon(14, 14, null) {
            @Override
            protected void paintIcon(Component component, Graphics2D graphics) {
                graphics.setColor(shown);
                graphics.fillRoundRect(0, 0, 13, 13, 4, 4);
                graphics.setColor(Theme.color("quietText"));
                graphics.drawRoundRect(0, 0, 13, 13, 4, 4);
            }
        }));
        swatch.setToolTipText("Pick a colour");
        swatch.addActionListener(event -> pick());
        typed.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_COMPONENT, swatch);
    }

    @Override
    public JComponent component() {
        return typed;
    }

    @Override
    public void show(@Nullable Integer value, Receiver<Integer> receiver) {
        this.receiver = receiver;
        shown = new Color(value == null ? 0 : value, true);
        typed.show(value, receiver);
    }

    private void pick() {
        Receiver<Integer> target = receiver;
        Color start = shown.getAlpha() == 0 ? Color.WHITE : shown;
        Color picked = JColorChooser.showDialog(typed.getTopLevelAncestor(), "Pick a colour", start);
        if (picked != null) {
            target.offer(picked::getRGB);
        }
    }
}
