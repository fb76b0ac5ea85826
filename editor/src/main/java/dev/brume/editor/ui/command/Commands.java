package dev.brume.editor.ui.command;

import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JToggleButton;
import javax.swing.ToolTipManager;

/** Every command of a window, by menu. A command that is added here gets its menu item and its shortcut. */
public final class Commands {
    private final Map<Menu, List<Section>> sections = new EnumMap<>(Menu.class);
    private final List<Command> fixed = new ArrayList<>();

    /** The menus, in order. */
    public enum Menu {
        FILE("File"),
        EDIT("Edit"),
        VIEW("View"),
        MAP("Map"),
        TOOLS("Tools"),
        PREVIEW("Preview"),
        HELP("Help");

        private final String title;

        Menu(String title) {
            this.title = title;
        }
    }

    /** A command with the name of its menu, and of its submenu or nothing. */
    public record Entry(String menu, String submenu, Command command) {
        /** Returns the way to it through the menus. */
        public String place() {
            return submenu.isEmpty() ? menu : menu + " > " + submenu;
        }
    }

    private record Section(String submenu, Supplier<List<Command>> commands) {}

    public Commands(Workspace workspace) {
        workspace.onChange(() -> fixed.forEach(Command::refresh));
    }

    /** Adds a section to the end of a menu. */
    public void add(Menu menu, Command... commands) {
        addSubmenu(menu, "", List.of(commands));
    }

    /** Adds a submenu to the end of a menu. */
    public void addSubmenu(Menu menu, String title, List<Command> commands) {
        addChangingSubmenu(menu, title, () -> commands);
        fixed.addAll(commands);
    }

    /** Adds a submenu whose commands are asked for whenever it opens. They cannot have keys. */
    public void addChangingSubmenu(Menu menu, String title, Supplier<List<Command>> commands) {
        sections.computeIfAbsent(menu, unused -> new ArrayList<>()).add(new Section(title, commands));
    }

    /** Returns the command with a title. */
    public Command get(String title) {
        return fixed.stream()
                .filter(command -> command.title().equals(title))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no command is called " + title));
    }

    /** Returns every command as it is now, in the order of the menus. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        sections.forEach((menu, all) ->
                all.forEach(section -> section.commands().get().forEach(command -> {
                    command.refresh();
                    entries.add(new Entry(menu.title, section.submenu(), command));
                })));
        return entries;
    }

    /** Returns a flat button for the command with a title. */
    public AbstractButton button(String title) {
        Command command = get(title);
        AbstractButton button = Widgets.flat(command.isSwitch() ? new JToggleButton() : new JButton());
        button.setAction(command);
        button.setName(title);
        return button;
    }

    /** Returns a menu item for a command. */
    public static JMenuItem item(Command command) {
        JMenuItem item = Widgets.plainText(command.isSwitch() ? new JCheckBoxMenuItem() : new JMenuItem());
        command.refresh();
        item.setAction(command);
        // The tooltip would only repeat the item.
        ToolTipManager.sharedInstance().unregisterComponent(item);
        return item;
    }

    /** Builds the menus of the commands added so far. */
    public JMenuBar menuBar() {
        JMenuBar bar = new ShortcutBar(fixed);
        sections.forEach((kind, all) -> {
            JMenu menu = bar.add(new JMenu(kind.title));
            menu.setMnemonic(kind.title.charAt(0));
            for (Section section : all) {
                if (!section.submenu().isEmpty()) {
                    menu.add(submenu(menu, section));
                    continue;
                }
                if (menu.getItemCount() > 0) {
                    menu.addSeparator();
                }
                section.commands().get().forEach(command -> menu.add(item(command)));
            }
        });
        return bar;
    }

    private static JMenu submenu(JMenu parent, Section section) {
        JMenu submenu = new JMenu(section.submenu());
        List<Command> shown = new ArrayList<>();
        parent.addItemListener(event -> {
            List<Command> commands = section.commands().get();
            if (parent.isSelected() && !commands.equals(shown)) {
                shown.clear();
                shown.addAll(commands);
                submenu.removeAll();
                commands.forEach(command -> submenu.add(item(command)));
            }
            submenu.setEnabled(!commands.isEmpty());
        });
        return submenu;
    }
}
