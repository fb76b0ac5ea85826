package dev.brume.editor.ui.help;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.ui.kit.Logo;
import dev.brume.editor.ui.kit.Overlay;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.user.UserFolder;
import dev.brume.pipeline.batch.BrumeBuild;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The Help menu. */
public final class HelpCommands {
    private HelpCommands() {}

    public static void register(Editor editor, Overlay overlay) {
        Commands commands = editor.commands();
        commands.add(
                Menu.HELP,
                new Command("Command Palette...", () -> CommandPalette.open(commands.entries(), overlay))
                        .key("menu shift P")
                        .icon(MaterialDesignM.MAGNIFY),
                new Command("Shortcuts", () -> showShortcuts(commands, overlay))
                        .key("F1")
                        .icon(MaterialDesignK.KEYBOARD_OUTLINE));
        commands.add(
                Menu.HELP,
                new Command("About Brume", () -> showAbout(editor)).icon(MaterialDesignI.INFORMATION_OUTLINE));
    }

    /** Returns the commands that have a key, by the name of their menu. */
    static Map<String, List<Command>> shortcuts(Commands commands) {
        return commands.entries().stream()
                .filter(entry -> !entry.command().keys().isEmpty())
                .collect(Collectors.groupingBy(
                        Commands.Entry::menu,
                        LinkedHashMap::new,
                        Collectors.mapping(Commands.Entry::command, Collectors.toList())));
    }

    static String keysOf(Command command) {
        return command.keys().stream().map(Command::describe).collect(Collectors.joining(" or "));
    }

    private static void showShortcuts(Commands commands, Overlay overlay) {
        Map<String, List<Command>> menus = shortcuts(commands);
        int rowsInAColumn =
                menus.values().stream().mapToInt(menu -> menu.size() + 2).sum() / 3;
        JPanel columns = new JPanel(new MigLayout("insets 0 0 0 12, gap 32", "", "[top]"));
        JPanel column = null;
        for (Map.Entry<String, List<Command>> menu : menus.entrySet()) {
            if (column == null
                    || (columns.getComponentCount() < 3
                            && (column.getComponentCount() + menu.getValue().size()) / 2 > rowsInAColumn)) {
                column = new JPanel(new MigLayout("insets 0, gap 18 4, wrap 2", "[][right]"));
                column.setOpaque(false);
                columns.add(column);
            }
            column.add(Widgets.label(menu.getKey(), "heading"), "span, gaptop 12");
            for (Command command : menu.getValue()) {
                column.add(Widgets.label(command.title()));
                column.add(Widgets.label(keysOf(command), "quiet"));
            }
        }
        columns.putClientProperty(FlatClientProperties.STYLE, "background: $Brume.card");
        JScrollPane scrolling = Widgets.scrolling(columns);
        scrolling.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        scrolling.getVerticalScrollBar().setUnitIncrement(UIScale.scale(20));
        JPanel card = new JPanel(new MigLayout("insets 20 24 20 12, wrap 1, fill"));
        card.add(Widgets.label("Shortcuts", "title"));
        card.add(scrolling, "grow");
        card.add(
                Widgets.label("The status bar tells what the mouse does with each tool. Esc closes this.", "small"),
                "gaptop 8");
        overlay.showCentred(card, scrolling);
    }

    private static void showAbout(Editor editor) {
        JComponent[] lines = {
            Widgets.label("Brume " + BrumeBuild.VERSION, "title"),
            Widgets.label("A level editor for top-down games with fog of war."),
            Widgets.label("Java " + Runtime.version() + " on " + System.getProperty("os.name"), "quiet"),
            Widgets.label("Preferences and recovery files: " + UserFolder.find().path(), "quiet"),
            Widgets.label("Uses FlatLaf, JOGL, the Inter typeface and Material Design Icons.", "quiet")
        };
        JOptionPane.showMessageDialog(
                editor.dialogs().owner(), lines, "About Brume", JOptionPane.PLAIN_MESSAGE, new Logo(64));
    }
}
