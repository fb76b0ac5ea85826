package dev.brume.editor.ui.bar;

import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The current tool's name and settings, between the commonest commands. */
public final class OptionsBar extends JPanel {
    private final Editor editor;
    private final JPanel controls = new JPanel(new MigLayout("insets 0, gap 6, aligny center"));

    /** Copy each setting into its control, since keys and tools change settings too. */
    private final List<Runnable> refreshers = new ArrayList<>();

    private @Nullable Tool tool;
    private List<Option> options = List.of();

    public OptionsBar(Editor editor) {
        super(new MigLayout("insets 3 7 3 7, gap 2, fillx", "", "[30!]"));
        this.editor = editor;
        setBorder(Widgets.rule(0, 0, 1, 0));
        addButtons("Open...", "Save", "Export Level...");
        addSeparator();
        addButtons("Undo", "Redo");
        addSeparator();
        add(controls, "pushx, grow, wmin 0");
        addButtons("Fog of War", "Reset Exploration");
        addSeparator();
        addButtons("Top-Down", "Grid", "Shadows and Smooth Edges", "Frame Map");
        editor.workspace().onChange(this::refresh);
    }

    private void addButtons(String... titles) {
        for (String title : titles) {
            add(editor.commands().button(title));
        }
    }

    private void addSeparator() {
        add(new JSeparator(SwingConstants.VERTICAL), "h 18!, gapx 6 6");
    }

    private void refresh() {
        Tool current = editor.driver().tool();
        if (current != tool || !current.options().equals(options)) {
            tool = current;
            options = current.options();
            controls.removeAll();
            refreshers.clear();
            controls.add(Widgets.label(editor.tools().entryOf(current).title(), "heading"), "gapx 4 6");
            options.forEach(this::addControl);
            controls.revalidate();
            controls.repaint();
        }
        List.copyOf(refreshers).forEach(Runnable::run);
    }

    private void addControl(Option option) {
        if (option instanceof Option.Switch toggle) {
            JCheckBox box = new JCheckBox(option.label());
            box.setFocusable(false);
            box.addActionListener(event -> change(() -> toggle.set(box.isSelected())));
            refreshers.add(() -> box.setSelected(toggle.isOn()));
            controls.add(box, "gapleft 6");
            return;
        }
        controls.add(Widgets.label(option.label(), "quiet"), "gapleft 6");
        if (option instanceof Option.Amount amount) {
            JSpinner spinner =
                    new JSpinner(new SpinnerNumberModel(amount.get(), amount.min(), amount.max(), amount.step()));
            spinner.setName(option.label());
            spinner.addChangeListener(event -> change(() -> amount.set(((Number) spinner.getValue()).doubleValue())));
            refreshers.add(() -> spinner.setValue(amount.get()));
            controls.add(spinner, "w 70!");
        } else if (option instanceof Option.Choice<?> choice) {
            JComboBox<Object> box = new JComboBox<>(choice.values().toArray());
            box.setName(option.label());
            box.setFocusable(false);
            box.setRenderer(Widgets.textRenderer(Object::toString));
            box.setSelectedIndex(choice.index());
            box.addActionListener(event -> change(() -> choice.select(box.getSelectedIndex())));
            refreshers.add(() -> {
                if (box.getSelectedIndex() != choice.index()) {
                    box.setSelectedIndex(choice.index());
                }
            });
            controls.add(box);
        }
    }

    private void change(Runnable setter) {
        setter.run();
        editor.workspace().changed();
    }
}
