package dev.brume.editor.ui.history;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.document.History;
import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Component;
import java.util.List;
import javax.swing.AbstractListModel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Every step of the open map. Choosing one goes back or forward to it; those ahead of the map are greyed. */
@SuppressWarnings("ReferenceEquality") // A step that did not change is the very same object.
public final class HistoryList extends JList<History.Step> {
    private final Editor editor;
    private final Steps steps = new Steps();
    private History.@Nullable Step last;
    private History.@Nullable Step current;
    private boolean refreshing;

    private HistoryList(Editor editor) {
        this.editor = editor;
        setName("History");
        setModel(steps);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        // With both sizes fixed, a long list is never measured.
        setFixedCellHeight(UIScale.scale(24));
        setFixedCellWidth(1);
        setFocusable(false);
        ListCellRenderer<History.Step> text = Widgets.textRenderer(History.Step::title);
        setCellRenderer((list, step, index, selected, focused) -> {
            Component row = text.getListCellRendererComponent(list, step, index, selected, focused);
            row.setEnabled(index <= history().position());
            return row;
        });
        addListSelectionListener(event -> {
            if (!refreshing
                    && getSelectedIndex() >= 0
                    && getSelectedIndex() != history().position()) {
                int chosen = getSelectedIndex();
                editor.driver().cancel();
                editor.workspace().document().goTo(chosen);
            }
        });
        editor.workspace().onChange(this::refresh);
    }

    /** Adds the list to a window. */
    public static void install(Editor editor) {
        editor.docks().add(Docks.Slot.STRUCTURE, "History", Widgets.scrolling(new HistoryList(editor)));
    }

    private History history() {
        return editor.workspace().document().history();
    }

    private void refresh() {
        List<History.Step> all = history().steps();
        int position = history().position();
        if (all.get(all.size() - 1) != last || all.get(position) != current) {
            last = all.get(all.size() - 1);
            current = all.get(position);
            refreshing = true;
            steps.changed();
            setSelectedIndex(position);
            refreshing = false;
            SwingUtilities.invokeLater(() -> ensureIndexIsVisible(history().position()));
        }
    }

    private final class Steps extends AbstractListModel<History.Step> {
        @Override
        public int getSize() {
            return history().steps().size();
        }

        @Override
        public History.Step getElementAt(int index) {
            return history().steps().get(index);
        }

        void changed() {
            fireContentsChanged(this, 0, getSize() - 1);
        }
    }
}
