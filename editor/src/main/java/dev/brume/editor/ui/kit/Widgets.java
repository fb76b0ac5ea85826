package dev.brume.editor.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Graphics;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListCellRenderer;
import javax.swing.border.Border;
import javax.swing.border.EmptyBorder;
import javax.swing.border.MatteBorder;
import net.miginfocom.swing.MigLayout;

/** Small components in the editor's style. None of them reads its text as HTML, so a user's text stays text. */
public final class Widgets {
    private Widgets() {}

    /** Stops a component from reading its text as HTML. Call it before the text is set. */
    public static <C extends JComponent> C plainText(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    public static JLabel label(String text) {
        JLabel label = plainText(new JLabel());
        label.setText(text);
        return label;
    }

    /** Returns a label in one of the theme's style classes, such as {@code heading} or {@code quiet}. */
    public static JLabel label(String text, String styleClass) {
        JLabel label = label(text);
        label.putClientProperty(FlatClientProperties.STYLE_CLASS, styleClass);
        return label;
    }

    /** Returns a panel's title row, with small buttons at its right. */
    public static JPanel header(String title, JComponent... buttons) {
        JPanel header = new JPanel(new MigLayout("insets 4 10 4 6, gap 2, fillx", "", "[24!]"));
        header.add(label(title, "heading"), "pushx");
        for (JComponent button : buttons) {
            header.add(button);
        }
        return header;
    }

    /** Makes a button flat and icon-only, and keeps it from taking the focus away from the viewport. */
    public static <B extends AbstractButton> B flat(B button) {
        button.setHideActionText(true);
        button.setFocusable(false);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    public static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = new JScrollPane(content);
        pane.setBorder(new EmptyBorder(0, 0, 0, 0));
        return pane;
    }

    /** Returns a renderer that shows each item of a list or a combo box as some text. */
    public static <T> ListCellRenderer<T> textRenderer(Function<T, String> text) {
        DefaultListCellRenderer label = plainText(new DefaultListCellRenderer());
        return (list, item, index, selected, focused) -> label.getListCellRendererComponent(
                list, item == null ? "" : text.apply(item), index, selected, focused);
    }

    /** Returns a thin line of the theme's colour on each side whose argument is 1. */
    public static Border rule(int top, int left, int bottom, int right) {
        return new EmptyBorder(top, left, bottom, right) {
            @Override
            public void paintBorder(Component component, Graphics graphics, int x, int y, int width, int height) {
                new MatteBorder(getBorderInsets(), Theme.color("rule"))
                        .paintBorder(component, graphics, x, y, width, height);
            }
        };
    }
}
