package dev.brume.editor.ui.preview;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.Scouts;
import dev.brume.editor.preview.Traits;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.navigate.Navigation;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import java.awt.Color;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.swing.FontIcon;

/** The scouts, of which one is selected. A double click brings it into view. */
final class ScoutList {
    private final Workspace workspace;
    private final JList<Scout> list = new JList<>();
    private final ListCellRenderer<Scout> text = Widgets.textRenderer(ScoutList::describe);
    private Object listed = "";
    private Object selected = "";

    private ScoutList(Workspace workspace) {
        this.workspace = workspace;
        list.setName("Scouts");
        list.setToolTipText("Double-click a scout to look at it");
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        // The arrow keys go on walking the scout that was just chosen.
        list.setFocusable(false);
        list.setFixedCellHeight(UIScale.scale(22));
        list.setFixedCellWidth(1);
        list.setCellRenderer(this::render);
        list.addListSelectionListener(event -> choose());
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    Scout scout = workspace.preview().scouts().selected();
                    new Navigation(workspace).centreOn(scout.x(), scout.z());
                }
            }
        });
        workspace.onChange(this::refresh);
    }

    static JComponent create(Workspace workspace) {
        return new JScrollPane(new ScoutList(workspace).list);
    }

    static Color colorOf(Scout scout) {
        return Theme.color(
                "ink." + Sketch.Ink.ofTeam(scout.traits().team()).name().toLowerCase(Locale.ROOT));
    }

    private void choose() {
        Scout chosen = list.getSelectedValue();
        if (chosen != null && !chosen.equals(workspace.preview().scouts().selected())) {
            workspace.preview().scouts().select(chosen);
            workspace.changed();
        }
    }

    private void refresh() {
        Scouts scouts = workspace.preview().scouts();
        Object current = List.of(scouts, scouts.revision());
        if (!current.equals(listed)) {
            listed = current;
            list.setListData(scouts.all().toArray(Scout[]::new));
        }
        Scout scout = scouts.selected();
        if (!scout.equals(list.getSelectedValue())) {
            list.setSelectedValue(scout, true);
        }
        if (!scout.traits().equals(selected)) {
            selected = scout.traits();
            list.repaint();
        }
    }

    private Component render(JList<? extends Scout> owner, Scout scout, int index, boolean chosen, boolean focused) {
        JLabel label = (JLabel) text.getListCellRendererComponent(owner, scout, index, chosen, focused);
        label.setIcon(FontIcon.of(MaterialDesignE.EYE, UIScale.scale(15), colorOf(scout)));
        return label;
    }

    private static String describe(Scout scout) {
        Traits traits = scout.traits();
        return scout.name() + " · team " + traits.team() + " · radius " + traits.radius()
                + (traits.flying() ? " · flies" : "");
    }
}
