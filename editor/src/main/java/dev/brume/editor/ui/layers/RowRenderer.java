package dev.brume.editor.ui.layers;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Component;
import java.awt.Graphics;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import org.jspecify.annotations.Nullable;

/** Draws a row, and knows where its icons are. */
final class RowRenderer extends JPanel implements ListCellRenderer<Row> {
    private static final int MARGIN = 6;
    private static final int INDENT = 14;
    private static final int SPOT = 22;
    private static final int DEEPEST_INDENT = 8;

    private final JLabel title = Widgets.label("");
    private final JLabel detail = Widgets.label("");
    /** An icon takes its colour from the component that it is painted for. */
    private final JLabel faint = new JLabel();

    private Row row = new Row("", 0, List.of(), "", "", List.of(), false, false);

    RowRenderer() {
        super(null);
        detail.putClientProperty(FlatClientProperties.STYLE, "font: -1");
        faint.setEnabled(false);
        add(title);
        add(detail);
    }

    /** Returns the icon at some x of a row of some width, or null if there is none. */
    static Row.@Nullable Spot spotAt(Row row, int x, int width) {
        int leading = Math.floorDiv(x - left(row.depth()), UIScale.scale(SPOT));
        int trailing = Math.floorDiv(x - trailingLeft(row, width), UIScale.scale(SPOT));
        if (trailing >= 0 && trailing < row.trailing().size()) {
            return row.trailing().get(trailing);
        }
        return leading >= 0 && leading < row.leading().size() ? row.leading().get(leading) : null;
    }

    static int left(int depth) {
        return UIScale.scale(MARGIN + INDENT * Math.min(depth, DEEPEST_INDENT));
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends Row> list, Row shown, int index, boolean selected, boolean focused) {
        row = shown;
        setBackground(row.chosen() ? list.getSelectionBackground() : list.getBackground());
        title.setText(row.title());
        title.setForeground(row.faint() ? Theme.color("quietText") : list.getForeground());
        detail.setText(row.detail());
        detail.setForeground(row.chosen() ? list.getForeground() : Theme.color("quietText"));
        getAccessibleContext().setAccessibleName(row.title());
        return this;
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        int left = left(row.depth()) + row.leading().size() * UIScale.scale(SPOT) + UIScale.scale(4);
        int width = trailingLeft(row, getWidth()) - left;
        int titleHeight = title.getPreferredSize().height;
        int detailHeight = detail.getPreferredSize().height;
        int top = (getHeight() - titleHeight - detailHeight) / 2;
        title.setBounds(left, top, width, titleHeight);
        detail.setBounds(left, top + titleHeight, width, detailHeight);
        super.paintChildren(graphics);
        paintSpots(graphics, row.leading(), left(row.depth()));
        paintSpots(graphics, row.trailing(), trailingLeft(row, getWidth()));
    }

    private void paintSpots(Graphics graphics, List<Row.Spot> spots, int left) {
        int side = UIScale.scale(SPOT);
        for (int i = 0; i < spots.size(); i++) {
            Icon icon = spots.get(i).icon();
            icon.paintIcon(
                    spots.get(i).faint() ? faint : this,
                    graphics,
                    left + i * side + (side - icon.getIconWidth()) / 2,
                    (getHeight() - icon.getIconHeight()) / 2);
        }
    }

    private static int trailingLeft(Row row, int width) {
        return width - UIScale.scale(MARGIN) - row.trailing().size() * UIScale.scale(SPOT);
    }
}
