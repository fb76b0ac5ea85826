package dev.brume.editor.ui.analysis;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.pipeline.analysis.Severity;
import dev.brume.pipeline.analysis.Words;
import dev.brume.pipeline.analysis.Workers;
import dev.brume.pipeline.overlay.Overlay;
import java.util.Arrays;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The overlay's chooser and legend, the state of the analysis, and the findings. */
@SuppressWarnings("ReferenceEquality") // A result that did not change is the very same object.
public final class ProblemsPanel extends JPanel {
    private static final String TITLE = "Problems";
    private static final List<String> OVERLAYS = List.of("No overlay", "Exposure", "Reachable and never seen", "Cost");
    private static final List<Overlay.@Nullable Kind> KINDS =
            Arrays.asList(null, Overlay.Kind.EXPOSURE, Overlay.Kind.REACH, Overlay.Kind.COST);

    private final Editor editor;
    private final Analyser analyser;
    private final ProblemList list;
    private final JComboBox<String> chooser = new JComboBox<>(OVERLAYS.toArray(String[]::new));
    private final JPanel legend = new JPanel(new MigLayout("insets 0, wrap 1, gap 1"));
    private final JLabel value = Widgets.label("");
    private final Note status = Note.quiet("");
    private final JProgressBar progress = new JProgressBar(0, 100);
    private final AbstractButton run;
    private final AbstractButton stop;
    private final Timer ticks = new Timer(100, event -> showProgress());
    private Analyser.@Nullable Result shown;
    private String totals = "";
    private String said = "";

    private ProblemsPanel(Editor editor, Analyser analyser) {
        super(new MigLayout("insets 6 0 0 0, fill, wrap 1, gap 3, hidemode 3", "[grow, fill]"));
        this.editor = editor;
        this.analyser = analyser;
        list = new ProblemList(editor.workspace());
        run = editor.commands().button("Analyse Map");
        stop = editor.commands().button("Stop Analysis");
        chooser.setName("Analysis overlay");
        chooser.setToolTipText("What to lay over the ground");
        chooser.setFocusable(false);
        chooser.addActionListener(event -> analyser.choose(KINDS.get(chooser.getSelectedIndex())));
        value.setName("Overlay value");
        JPanel top = new JPanel(new MigLayout("insets 0 10 0 6, fillx, hidemode 3"));
        top.add(chooser, "pushx, growx, wmin 0");
        top.add(run);
        top.add(stop);
        add(top, "wmin 0");
        add(legend, "wmin 0, gapx 10 10");
        add(value, "wmin 0, gapx 10 10");
        add(status, "wmin 0, gapx 10 10");
        add(progress, "h 3!, hidemode 0, gapx 10 10");
        add(Widgets.scrolling(list), "push, grow, h 0:0:");
        addHierarchyListener(event -> analyser.setWatched(isShowing()));
        editor.workspace().onChange(this::refresh);
    }

    /** Adds the panel and its commands to a window. */
    public static void install(Editor editor) {
        Analyser analyser = new Analyser(editor);
        Command start = new Command("Analyse Map", () -> {
            analyser.start();
            editor.docks().reveal(TITLE);
        });
        Command stop = new Command("Stop Analysis", () -> {
            analyser.cancel();
            editor.workspace().changed();
        });
        editor.commands()
                .add(
                        Menu.PREVIEW,
                        start.icon(MaterialDesignR.REFRESH),
                        stop.icon(MaterialDesignC.CLOSE).when(() -> analyser.running() != null));
        editor.commands()
                .add(
                        Menu.PREVIEW,
                        toggle(editor, analyser, "Exposure Overlay", Overlay.Kind.EXPOSURE),
                        toggle(editor, analyser, "Reach Overlay", Overlay.Kind.REACH),
                        toggle(editor, analyser, "Cost Overlay", Overlay.Kind.COST));
        editor.docks().add(Docks.Slot.DETAILS, TITLE, new ProblemsPanel(editor, analyser));
    }

    private static Command toggle(Editor editor, Analyser analyser, String title, Overlay.Kind kind) {
        return new Command(title, () -> {
                    analyser.choose(analyser.kind() == kind ? null : kind);
                    editor.docks().reveal(TITLE);
                })
                .checked(() -> analyser.kind() == kind);
    }

    private void refresh() {
        if (analyser.result() != shown) {
            present(analyser.result());
        }
        if (chooser.getSelectedIndex() != KINDS.indexOf(analyser.kind())) {
            chooser.setSelectedIndex(KINDS.indexOf(analyser.kind()));
        }
        showProgress();
        Overlay overlay = shown == null ? null : shown.overlay();
        value.setVisible(overlay != null);
        if (overlay != null) {
            Pointer pointer = editor.driver().pointer();
            double cell = editor.workspace().map().settings().cellSize();
            value.setText(
                    pointer != null && pointer.isOn(editor.workspace().map())
                            ? overlay.describe(pointer.column(cell), pointer.row(cell))
                            : "Point at a cell for its value");
        }
    }

    private void present(Analyser.@Nullable Result result) {
        if (result == null || shown == null || result.report() != shown.report()) {
            list.present(result);
        }
        shown = result;
        Overlay overlay = result == null ? null : result.overlay();
        legend.removeAll();
        for (Overlay.Key key : overlay == null ? List.<Overlay.Key>of() : overlay.legend()) {
            JLabel label = Widgets.label(key.label(), "quiet");
            label.setIcon(new Swatch(key.colors()));
            legend.add(label, "wmin 0");
        }
        legend.setVisible(overlay != null);
        legend.revalidate();
        totals = result == null ? "" : totalsOf(result);
        editor.workspace()
                .setExtraOverlay(
                        result == null || overlay == null
                                ? null
                                : new ShownOverlay(editor.workspace(), result.map(), overlay));
    }

    private static String totalsOf(Analyser.Result result) {
        String found = result.report().findings().isEmpty()
                ? "No problems found."
                : Words.count(result.report().count(Severity.ERROR), "error") + ", "
                        + Words.count(result.report().count(Severity.WARNING), "warning") + ".";
        return result.overlay() == null ? found : result.overlay().summary() + " " + found;
    }

    private void showProgress() {
        Workers workers = analyser.running();
        run.setVisible(workers == null);
        stop.setVisible(workers != null);
        progress.setVisible(workers != null);
        if (workers != null) {
            progress.setValue((int) (100 * workers.fraction()));
            ticks.start();
        } else {
            ticks.stop();
        }
        // A quick run after an edit keeps the old words, so that the list does not jump under the pointer.
        boolean quiet = shown != null && analyser.runsUnasked();
        String words = workers != null && !quiet ? workers.stage() + "..." : idleWords(quiet);
        if (!words.equals(said)) {
            said = words;
            status.say(words);
            list.repaint();
        }
    }

    private String idleWords(boolean quiet) {
        if (!analyser.failure().isEmpty()) {
            return "Could not analyse the map: " + analyser.failure();
        }
        if (analyser.isCurrent() || quiet) {
            return totals;
        }
        return (shown == null ? "" : "Out of date. ")
                + (analyser.runsUnasked() ? "" : "This map is large, so it is analysed only when you ask. ")
                + "Press Analyse Map, above.";
    }
}
