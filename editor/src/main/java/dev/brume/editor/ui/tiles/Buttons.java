package dev.brume.editor.ui.tiles;

import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.Ikon;

/** Icon buttons that belong to one panel and to no menu. */
final class Buttons {
    private Buttons() {}

    static <B extends AbstractButton> B icon(B button, String name, Ikon icon, Runnable action) {
        button.setIcon(new ThemedIcon(icon, 18));
        button.setName(name);
        button.setToolTipText(name);
        button.getAccessibleContext().setAccessibleName(name);
        button.addActionListener(event -> action.run());
        return Widgets.flat(button);
    }

    static JButton icon(String name, Ikon icon, Runnable action) {
        return icon(new JButton(), name, icon, action);
    }

    /** Returns a button that drops a menu down. */
    static JButton menu(String name, Ikon icon, List<? extends Action> actions) {
        JButton button = new JButton();
        return icon(button, name, icon, () -> {
            JPopupMenu menu = new JPopupMenu();
            actions.forEach(menu::add);
            menu.show(button, 0, button.getHeight());
        });
    }

    /** Returns what an empty panel shows: why it is empty, and the command that fills it. */
    static JPanel emptyState(String text, Command command) {
        JPanel panel = new JPanel(new MigLayout("insets 14, wrap 1, gap 10", "[0:0, grow]"));
        JButton button = new JButton(command);
        button.setFocusable(false);
        panel.add(Note.quiet(text), "growx, wmin 0");
        panel.add(button);
        return panel;
    }
}
