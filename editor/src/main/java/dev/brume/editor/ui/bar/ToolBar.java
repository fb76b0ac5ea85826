package dev.brume.editor.ui.bar;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A button for each tool, down the viewport's side: in one column, or in two when the window is too low for that. */
public final class ToolBar extends JPanel {
    private static final int BUTTON = 28;
    private static final int MARGIN = 5;
    private static final int BETWEEN_GROUPS = 9;

    private final List<List<AbstractButton>> groups = new ArrayList<>();
    private int columns = 1;

    public ToolBar(Editor editor) {
        super(null);
        setBorder(Widgets.rule(0, 0, 0, 1));
        for (List<ToolCatalog.Entry> group : editor.tools().groups()) {
            List<AbstractButton> buttons = group.stream()
                    .map(entry -> editor.commands().button(entry.title()))
                    .toList();
            buttons.forEach(this::add);
            groups.add(buttons);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(columns * BUTTON + 2 * MARGIN + 1, 0));
    }

    @Override
    public void doLayout() {
        int oneColumn = getComponentCount() * BUTTON + (groups.size() - 1) * BETWEEN_GROUPS + 2 * MARGIN;
        int fitting = UIScale.scale(oneColumn) <= getHeight() ? 1 : 2;
        if (fitting != columns) {
            columns = fitting;
            SwingUtilities.invokeLater(this::revalidate);
        }
        int size = UIScale.scale(BUTTON);
        int top = UIScale.scale(MARGIN);
        for (List<AbstractButton> group : groups) {
            for (int i = 0; i < group.size(); i++) {
                group.get(i)
                        .setBounds(UIScale.scale(MARGIN) + i % columns * size, top + i / columns * size, size, size);
            }
            top += (group.size() + columns - 1) / columns * size + UIScale.scale(BETWEEN_GROUPS);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        graphics.setColor(Theme.color("separator"));
        int inset = UIScale.scale(MARGIN + 4);
        for (List<AbstractButton> group : groups.subList(1, groups.size())) {
            int y = group.get(0).getY() - UIScale.scale(BETWEEN_GROUPS + 1) / 2;
            graphics.fillRect(inset, y, getWidth() - 2 * inset - 1, UIScale.scale(1));
        }
    }
}
