package dev.brume.editor.ui.command;

import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JToggleButton;

/** Every command of a window, by menu. A command that is added here gets its menu item and its shortcut. */
public final class Commands {
    private final Map<Menu, List<List<Command>>> sections = new EnumMap<>(Menu.class);
    private final List<Command> all = new ArrayList<>();

    /** The menus, in order. */
    public enum Menu {
        FILE("File"),
        EDIT("Edit"),
        VIEW("View"),
        MAP("Map"),
        TOOLS("Tools"),
        PREVIEW("Preview");

        private final String title;

        Menu(String title) {
            this.title = title;
        }
    }

    public Commands(Workspace workspace) {
        workspace.onChange(() -> all.forEach(Command::refresh));
    }

    /** Adds a section to the end of a menu. */
    public void add(Menu menu, Command... commands) {
        sections.computeIfAbsent(menu, unused -> new ArrayList<>()).add(List.of(commands));
        all.addAll(List.of(commands));
    }

    /** Returns the command with a title. */
    public Command get(String title) {
        return all.stream()
                .filter(command -> command.title().equals(title))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no command is called " + title));
    }

    /** Returns a flat button for the command with a title. */
    public AbstractButton button(String title) {
        Command command = get(title);
        AbstractButton button = Widgets.flat(command.isSwitch() ? new JToggleButton() : new JButton());
        button.setAction(command);
        button.setName(title);
        return button;
    }

    /** Builds the menus of the commands added so far. */
    public JMenuBar menuBar() {
        JMenuBar bar = new JMenuBar();
        sections.forEach((kind, groups) -> {
            JMenu menu = bar.add(new JMenu(kind.title));
            menu.setMnemonic(kind.title.charAt(0));
            for (List<Command> group : groups) {
                if (menu.getItemCount() > 0) {
                    menu.addSeparator();
                }
                group.forEach(command -> menu.add(Widgets.plainText(
                        command.isSwitch() ? new JCheckBoxMenuItem(command) : new JMenuItem(command))));
            }
        });
        return bar;
    }
}
