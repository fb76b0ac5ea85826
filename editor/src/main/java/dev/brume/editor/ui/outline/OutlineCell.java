package dev.brume.editor.ui.outline;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.inspect.Outline;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.Prop;
import java.awt.BorderLayout;
import java.awt.Component;
import java.util.Locale;
import java.util.function.Predicate;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;
import javax.swing.border.EmptyBorder;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Draws a row of the outliner: an icon and a name, and at the right a count or a position. */
final class OutlineCell extends JPanel implements ListCellRenderer<Outline.Row> {
    private final Icon opened = new ThemedIcon(MaterialDesignC.CHEVRON_DOWN, 16);
    private final Icon closed = new ThemedIcon(MaterialDesignC.CHEVRON_RIGHT, 16);
    private final Icon point = new ThemedIcon(MaterialDesignM.MAP_MARKER_OUTLINE, 14);
    private final Icon shape = new ThemedIcon(MaterialDesignV.VECTOR_SQUARE, 14);
    private final Icon cube = new ThemedIcon(MaterialDesignC.CUBE_OUTLINE, 14);
    private final JLabel name = Widgets.label("");
    private final JLabel detail = Widgets.label("");
    private final Predicate<Outline.Row> isSelected;

    OutlineCell(Predicate<Outline.Row> isSelected) {
        super(new BorderLayout(UIScale.scale(6), 0));
        this.isSelected = isSelected;
        add(name, BorderLayout.CENTER);
        add(detail, BorderLayout.EAST);
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends Outline.Row> list, Outline.Row row, int index, boolean selected, boolean focused) {
        if (row instanceof Outline.Heading heading) {
            show(heading.open() ? opened : closed, heading.title(), String.format(Locale.ROOT, "%,d", heading.count()));
        } else if (row instanceof Outline.MarkerRow each) {
            Marker marker = each.marker();
            String kind = marker.type().isEmpty() ? marker.shape().name().toLowerCase(Locale.ROOT) : marker.type();
            show(
                    marker.shape() == Marker.Shape.POINT ? point : shape,
                    marker.name().isEmpty() ? kind : marker.name(),
                    position(marker.x(), marker.z()));
        } else if (row instanceof Outline.PropRow each) {
            Prop prop = each.prop();
            show(
                    cube,
                    prop.details().name().isEmpty()
                            ? each.model()
                            : prop.details().name(),
                    position(prop.placement().x(), prop.placement().z()));
        }
        setBorder(new EmptyBorder(0, UIScale.scale(row instanceof Outline.Heading ? 6 : 24), 0, UIScale.scale(10)));
        setBackground(isSelected.test(row) ? UIManager.getColor("List.selectionBackground") : list.getBackground());
        name.setForeground(list.getForeground());
        detail.setForeground(Theme.color("quietText"));
        return this;
    }

    private void show(Icon icon, String text, String atRight) {
        name.setIcon(icon);
        name.setText(text);
        detail.setText(atRight);
    }

    private static String position(double x, double z) {
        return String.format(Locale.ROOT, "%.1f, %.1f", x, z);
    }
}
