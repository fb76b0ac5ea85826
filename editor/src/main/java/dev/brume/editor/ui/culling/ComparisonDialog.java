package dev.brume.editor.ui.culling;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.culling.CullOptions;
import dev.brume.editor.culling.FrameStats;
import dev.brume.editor.culling.MethodComparison;
import dev.brume.editor.ui.Editor;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import javax.swing.WindowConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Runs a comparison of the methods, and fills a table with it that can be copied. */
final class ComparisonDialog {
    private static final List<String> HEADINGS = Stream.concat(
                    Stream.of("Camera", "Method"),
                    Arrays.stream(Figure.values()).map(figure -> figure.title))
            .toList();

    private final Editor editor;
    private final DefaultTableModel rows = new DefaultTableModel(HEADINGS.toArray(), 0);
    private final JProgressBar progress = new JProgressBar(0, 100);
    private @Nullable MethodComparison running;

    ComparisonDialog(Editor editor) {
        this.editor = editor;
        editor.workspace().culling().onFrame(this::advance);
    }

    /** Shows the dialog, which keeps the map from being edited until it closes. */
    void start() {
        editor.driver().cancel();
        Window owner = editor.dialogs().window();
        JDialog dialog = new JDialog(owner, "Compare culling methods", Dialog.ModalityType.DOCUMENT_MODAL);
        JButton copy = new JButton("Copy");
        JButton close = new JButton("Close");
        copy.setToolTipText("Copies the table with tabs between its columns, ready for a spreadsheet");
        copy.addActionListener(event ->
                Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text()), null));
        close.addActionListener(event -> dialog.dispose());
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.setLayout(new MigLayout("insets 12, fill", "[grow][][]", "[grow][]"));
        dialog.add(new JScrollPane(table()), "span, grow");
        dialog.add(progress, "growx");
        dialog.add(copy);
        dialog.add(close);
        dialog.pack();
        dialog.setLocation(
                owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2,
                owner.getY() + owner.getHeight() - dialog.getHeight() - UIScale.scale(40));
        rows.setRowCount(0);
        progress.setValue(0);
        running = new MethodComparison(editor.workspace());
        dialog.setVisible(true);
        stop();
    }

    private void stop() {
        if (running != null) {
            running.stop();
            running = null;
        }
    }

    private JTable table() {
        JTable table = new JTable(rows);
        table.setName("Comparison");
        table.setDefaultEditor(Object.class, null);
        table.setPreferredScrollableViewportSize(new Dimension(UIScale.scale(720), 12 * table.getRowHeight()));
        table.getColumnModel().getColumn(1).setPreferredWidth(UIScale.scale(110));
        DefaultTableCellRenderer numbers = new DefaultTableCellRenderer();
        numbers.setHorizontalAlignment(SwingConstants.RIGHT);
        for (int column = 2; column < HEADINGS.size(); column++) {
            table.getColumnModel().getColumn(column).setCellRenderer(numbers);
        }
        return table;
    }

    private void advance(FrameStats frame) {
        MethodComparison comparison = running;
        if (comparison == null) {
            return;
        }
        running = comparison.advance(frame) ? comparison : null;
        progress.setValue((int) (100 * comparison.progress()));
        for (MethodComparison.Row row :
                comparison.rows().subList(rows.getRowCount(), comparison.rows().size())) {
            rows.addRow(Stream.concat(
                            Stream.of(row.far() ? "Far" : "Near", CullOptions.titleOf(row.method())),
                            Arrays.stream(Figure.values()).map(figure -> figure.text(row.typical())))
                    .toArray());
        }
    }

    private String text() {
        StringBuilder text = new StringBuilder(String.join("\t", HEADINGS)).append('\n');
        for (List<?> row : rows.getDataVector()) {
            text.append(row.stream().map(String::valueOf).collect(Collectors.joining("\t")))
                    .append('\n');
        }
        return text.toString();
    }
}
