package dev.brume.editor.ui.help;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.kit.Overlay;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import javax.swing.Action;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Finds any command by a few letters of its name or its menu, and runs it. */
final class CommandPalette extends JPanel {
    private final Overlay overlay;
    private final List<Commands.Entry> entries;
    private final JTextField search = new JTextField();
    private final JList<Commands.Entry> list = new JList<>();
    private final JLabel footer = Widgets.label("", "small");

    private CommandPalette(List<Commands.Entry> entries, Overlay overlay) {
        super(new MigLayout("insets 10, gap 8, wrap 1", "[520!, fill]"));
        this.entries = entries;
        this.overlay = overlay;
        search.setName("Command search");
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Type a command");
        search.putClientProperty(
                FlatClientProperties.TEXT_FIELD_LEADING_ICON, new ThemedIcon(MaterialDesignM.MAGNIFY, 18));
        search.addCaretListener(event -> filter());
        onKey("UP", () -> step(-1));
        onKey("DOWN", () -> step(1));
        onKey("ENTER", this::runSelected);
        list.setName("Commands");
        list.setFocusable(false);
        list.setFixedCellHeight(UIScale.scale(28));
        list.setFixedCellWidth(1);
        list.setCellRenderer(new CommandRow());
        list.putClientProperty(FlatClientProperties.STYLE, "background: $Brume.card");
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                Rectangle row = list.getCellBounds(list.getSelectedIndex(), list.getSelectedIndex());
                if (row != null && row.contains(event.getPoint())) {
                    runSelected();
                }
            }
        });
        add(search, "h 32!");
        add(Widgets.scrolling(list), "h 100:336:336");
        add(footer);
        filter();
    }

    /** Shows a palette of these commands. */
    static void open(List<Commands.Entry> entries, Overlay overlay) {
        CommandPalette palette = new CommandPalette(entries, overlay);
        overlay.showAtTop(palette, palette.search);
    }

    /** Returns the commands that fit, the best first; among equals, those that can run and then the shorter. */
    static List<Commands.Entry> find(List<Commands.Entry> entries, String typed) {
        ToIntFunction<Commands.Entry> score = entry -> Math.max(
                2 * FuzzyMatch.score(typed, entry.command().title()),
                FuzzyMatch.score(typed, entry.place() + " " + entry.command().title()));
        return entries.stream()
                .filter(entry -> score.applyAsInt(entry) >= 0)
                .sorted(Comparator.comparingInt(score)
                        .reversed()
                        .thenComparing(entry -> !entry.command().isEnabled())
                        .thenComparingInt(entry ->
                                typed.isBlank() ? 0 : entry.command().title().length()))
                .toList();
    }

    private void filter() {
        List<Commands.Entry> found = find(entries, search.getText());
        list.setListData(found.toArray(Commands.Entry[]::new));
        list.setSelectedIndex(0);
        list.ensureIndexIsVisible(0);
        footer.setText(
                found.isEmpty() ? "No command has those letters." : "Up and Down choose, Enter runs, Esc closes");
    }

    private void step(int by) {
        int count = list.getModel().getSize();
        if (count > 0) {
            list.setSelectedIndex(Math.floorMod(list.getSelectedIndex() + by, count));
            list.ensureIndexIsVisible(list.getSelectedIndex());
        }
    }

    private void runSelected() {
        Commands.Entry entry = list.getSelectedValue();
        if (entry != null && entry.command().isEnabled()) {
            overlay.close();
            entry.command().run();
        }
    }

    private void onKey(String key, Runnable action) {
        search.registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(key), WHEN_FOCUSED);
    }

    private static final class CommandRow extends JPanel implements ListCellRenderer<Commands.Entry> {
        private final JLabel icon = new JLabel();
        private final JLabel title = Widgets.label("");
        private final JLabel place = Widgets.label("", "small");
        private final JLabel key = Widgets.label("", "quiet");

        CommandRow() {
            super(new MigLayout("insets 0 8 0 10, gap 8, filly, novisualpadding", "[16!][][grow][]"));
            add(icon);
            add(title, "wmin 0");
            add(place);
            add(key);
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends Commands.Entry> list,
                Commands.Entry entry,
                int index,
                boolean selected,
                boolean focused) {
            Command command = entry.command();
            setBackground(selected ? list.getSelectionBackground() : list.getBackground());
            icon.setIcon((Icon) command.getValue(Action.SMALL_ICON));
            icon.setEnabled(command.isEnabled());
            title.setText(command.title());
            title.setEnabled(command.isEnabled());
            place.setText(entry.place());
            key.setText(command.shortcut());
            invalidate();
            return this;
        }
    }
}
