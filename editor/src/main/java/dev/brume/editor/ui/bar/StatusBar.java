package dev.brume.editor.ui.bar;

import com.formdev.flatlaf.FlatClientProperties;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.level.LevelSettings;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** What the tool's keys do, the running job, the bake's warnings and the cell under the pointer. */
public final class StatusBar extends JPanel {
    private static final int MAX_WARNINGS_SHOWN = 12;
    private static final int OUTCOME_MILLIS = 12_000;

    private final Editor editor;
    private final JLabel hint = Widgets.label("", "quiet");
    private final JLabel job = Widgets.label("");
    private final JProgressBar progress = new JProgressBar();
    private final JButton warnings = Widgets.flat(new JButton(new ThemedIcon(MaterialDesignA.ALERT_OUTLINE, 14)));
    private final JLabel cell = Widgets.label("");
    private final JLabel size = Widgets.label("", "quiet");
    private final Timer outcomeShowing = new Timer(OUTCOME_MILLIS, null);
    private String outcome = "";

    public StatusBar(Editor editor) {
        super(new MigLayout("insets 2 10 2 10, gap 16, fillx, hidemode 3", "", "[22!]"));
        this.editor = editor;
        putClientProperty(FlatClientProperties.STYLE_CLASS, "strip");
        setBorder(Widgets.rule(1, 0, 0, 0));
        cell.setName("Cell");
        job.setName("Job");
        outcomeShowing.addActionListener(event -> {
            outcomeShowing.stop();
            refresh();
        });
        // The hint asks for no room, so it is the first to be cut short.
        add(hint, "pushx, growx, w 0:0");
        add(job, "wmin 0, wmax 50%");
        add(progress, "w 110!");
        add(warnings);
        add(cell, "w 230!");
        add(size);
        warnings.addActionListener(event -> editor.dialogs()
                .warning(
                        "Warnings",
                        String.join(
                                "\n\n",
                                warnings().stream().limit(MAX_WARNINGS_SHOWN).toList())));
        editor.workspace().onChange(this::refresh);
    }

    private List<String> warnings() {
        return editor.workspace().preview().level().warnings();
    }

    private void refresh() {
        MapSnapshot map = editor.workspace().map();
        String running = editor.jobs().running();
        int warningCount = warnings().size();
        hint.setText(editor.driver().tool().hint() + "    Middle drag: pan    Right drag: orbit");
        hint.setToolTipText(hint.getText());
        if (!editor.jobs().outcome().equals(outcome)) {
            outcome = editor.jobs().outcome();
            outcomeShowing.restart();
        }
        job.setText(running != null ? running + "..." : outcomeShowing.isRunning() ? outcome : "");
        job.setVisible(!job.getText().isEmpty());
        progress.setVisible(running != null);
        progress.setIndeterminate(running != null);
        warnings.setVisible(warningCount > 0);
        warnings.setText(warningCount + (warningCount == 1 ? " warning" : " warnings"));
        cell.setText(describeCell(map));
        size.setText(String.format(
                Locale.ROOT,
                "%d × %d tiles, %,d %s",
                map.layout().width(),
                map.layout().height(),
                map.props().count(),
                map.props().count() == 1 ? "prop" : "props"));
    }

    private String describeCell(MapSnapshot map) {
        Pointer pointer = editor.driver().pointer();
        if (pointer == null || !pointer.isOn(map)) {
            return "";
        }
        LevelSettings settings = map.settings();
        int x = pointer.column(settings.cellSize());
        int y = pointer.row(settings.cellSize());
        double height = editor.workspace()
                .preview()
                .level()
                .ground()
                .heightAt((x + 0.5) * settings.cellSize(), (y + 0.5) * settings.cellSize());
        return String.format(Locale.ROOT, "Cell %d, %d   Height %.2f   Tier %d", x, y, height, settings.tierOf(height));
    }
}
