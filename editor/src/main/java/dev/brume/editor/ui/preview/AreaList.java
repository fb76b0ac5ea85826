package dev.brume.editor.ui.preview;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.map.FogPaint;
import dev.brume.editor.preview.Exploration;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/** The map's named areas, each with a tick box that brings it into sight. */
final class AreaList extends JPanel {
    private static final int MOST_ROWS = 5;

    private final Workspace workspace;
    private final JList<String> list = new JList<>();
    private final JScrollPane pane = Widgets.scrolling(list);
    private final JCheckBox box = Widgets.plainText(new JCheckBox());
    private final Note empty =
            Note.quiet("Named areas that you paint are listed here, to switch on as a script would.");
    private Object shown = "";

    AreaList(Workspace workspace) {
        super(new MigLayout("insets 0, wrap 1, fillx, hidemode 3", "[0:0, grow, fill]"));
        this.workspace = workspace;
        list.setName("Areas in sight");
        list.setToolTipText("Brings a named area into every team's sight");
        list.setFocusable(false);
        list.setFixedCellHeight(UIScale.scale(22));
        list.setFixedCellWidth(1);
        // A renderer is no child of its list, so a change of theme would pass it over.
        list.addPropertyChangeListener("UI", event -> box.updateUI());
        list.setCellRenderer((owner, layer, index, chosen, focused) -> render(layer));
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                String layer = list.getModel().getElementAt(list.locationToIndex(event.getPoint()));
                exploration().show(layer, !exploration().isShown(layer));
                list.repaint();
                workspace.changed();
            }
        });
        add(pane);
        add(empty);
        workspace.onChange(this::refresh);
    }

    private void refresh() {
        Object current = List.of(exploration(), workspace.map().painted().keySet());
        if (!current.equals(shown)) {
            shown = current;
            String[] areas = FogPaint.areas(workspace.map()).toArray(String[]::new);
            list.setListData(areas);
            list.setVisibleRowCount(Math.min(MOST_ROWS, areas.length));
            pane.setVisible(areas.length > 0);
            empty.setVisible(areas.length == 0);
            revalidate();
        }
    }

    private Component render(String layer) {
        box.setText("Show " + FogPaint.areaName(layer));
        box.setSelected(exploration().isShown(layer));
        box.setBackground(getBackground());
        box.setForeground(getForeground());
        box.setOpaque(true);
        return box;
    }

    private Exploration exploration() {
        return workspace.preview().exploration();
    }
}
