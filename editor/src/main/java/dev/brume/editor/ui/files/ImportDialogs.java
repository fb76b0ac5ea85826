package dev.brume.editor.ui.files;

import dev.brume.editor.ui.kit.Dialogs;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.pipeline.mapfile.MapSource;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The choice of a level before an import, and its warnings after. */
final class ImportDialogs {
    private static final int MOST_ROWS = 14;

    private ImportDialogs() {}

    /** Returns the level to open, or null if the designer cancels. */
    static @Nullable MapSource askForLevel(Dialogs dialogs, List<MapSource> levels) {
        JList<MapSource> list = new JList<>(levels.toArray(MapSource[]::new));
        list.setName("Levels");
        list.setCellRenderer(Widgets.textRenderer(MapSource::level));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setSelectedIndex(0);
        list.setVisibleRowCount(Math.max(4, Math.min(MOST_ROWS, levels.size())));
        JPanel content = new JPanel(new MigLayout("insets 0, wrap", "[320::, fill]"));
        content.add(Widgets.label(levels.get(0).file().getFileName() + " has " + levels.size() + " levels."));
        content.add(new JScrollPane(list));
        String[] answers = {"Open", "Cancel"};
        JOptionPane pane =
                new JOptionPane(
                        content, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, answers, answers[0]) {
                    @Override
                    public void selectInitialValue() {
                        super.selectInitialValue();
                        list.requestFocusInWindow();
                    }
                };
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    pane.setValue(answers[0]);
                }
            }
        });
        JDialog dialog = pane.createDialog(dialogs.owner(), "Open a level");
        dialog.setVisible(true);
        dialog.dispose();
        return answers[0].equals(pane.getValue()) ? list.getSelectedValue() : null;
    }

    static void showWarnings(Dialogs dialogs, MapSource source, List<String> warnings) {
        Path folder = source.file().getParent();
        JTextArea text = new JTextArea(warnings.stream()
                .map(line -> folder == null ? line : line.replace(folder + File.separator, ""))
                .collect(Collectors.joining("\n\n")));
        text.setName("Warnings");
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.setRows(Math.min(MOST_ROWS, 3 * warnings.size() + 1));
        JPanel content = new JPanel(new MigLayout("insets 0, wrap", "[520::, fill]"));
        content.add(
                Widgets.label(source.name() + " is open, but not all of it could be kept. Its own file is unchanged."));
        content.add(new JScrollPane(text));
        JOptionPane.showMessageDialog(dialogs.owner(), content, "Imported with warnings", JOptionPane.WARNING_MESSAGE);
    }
}
