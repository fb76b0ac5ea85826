package dev.brume.editor.ui.bar;

import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The current tool's name and settings, between the commonest commands. */
public final class OptionsBar extends JPanel {
    private static final int LINE = 30;

    private final Editor editor;
    private final Runnable focusViewport;
    private final JPanel controls = new WrappingRow(LINE);

    /** Copy each setting into its control, since keys and tools change settings too. */
    private final List<Runnable> refreshers = new ArrayList<>();

    private @Nullable Tool tool;
    private List<Option> options = List.of();

    public OptionsBar(Editor editor, Runnable focusViewport) {
        super(new MigLayout("insets 3 7 3 7, gap 1, fillx", "", "[top]"));
        this.editor = editor;
        this.focusViewport = focusViewport;
        setBorder(Widgets.rule(0, 0, 1, 0));
        addButtons("New Map...", "Open...", "Save", "Export Level...");
        addSeparator();
        addButtons("Undo", "Redo");
        addSeparator();
        add(controls, "pushx, growx, wmin 0, hmin pref, gapleft 4");
        addButton(new SymmetryButton(editor));
        addSeparator();
        addButtons("Fog of War", "Reset Exploration");
        addSeparator();
        addButtons("Top-Down", "Grid", "Shadows and Smooth Edges", "Frame Map");
        editor.workspace().onChange(this::refresh);
    }

    private void addButtons(String... titles) {
        for (String title : titles) {
            addButton(editor.commands().button(title));
        }
    }

    private void addButton(AbstractButton button) {
        add(button, "w " + LINE + "!, h " + LINE + "!");
    }

    private void addSeparator() {
        add(new JSeparator(SwingConstants.VERTICAL), "h 18!, gap 5 5 6 0");
    }

    private void refresh() {
        Tool current = editor.driver().tool();
        if (current != tool || !current.options().equals(options)) {
            tool = current;
            options = current.options();
            Component focused =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
            if (focused != null && controls.isAncestorOf(focused)) {
                focusViewport.run();
            }
            controls.removeAll();
            refreshers.clear();
            controls.add(Widgets.label(editor.tools().entryOf(current).title(), "heading"));
            options.forEach(option -> controls.add(control(option)));
            controls.revalidate();
            controls.repaint();
        }
        List.copyOf(refreshers).forEach(Runnable::run);
    }

    private JComponent control(Option option) {
        if (option instanceof Option.Switch toggle) {
            JCheckBox box = new JCheckBox(option.label());
            box.setFocusable(false);
            box.addActionListener(event -> change(() -> toggle.set(box.isSelected())));
            refreshers.add(() -> box.setSelected(toggle.isOn()));
            return box;
        }
        JPanel labelled = new JPanel(new MigLayout("insets 0, gap 5"));
        labelled.add(Widgets.label(option.label(), "quiet"));
        if (option instanceof Option.Amount amount) {
            labelled.add(spinner(amount), "w 66!");
        } else if (option instanceof Option.Choice<?> choice) {
            labelled.add(comboBox(choice));
        }
        return labelled;
    }

    private JSpinner spinner(Option.Amount amount) {
        JSpinner spinner =
                new JSpinner(new SpinnerNumberModel(amount.get(), amount.min(), amount.max(), amount.step()));
        spinner.setName(amount.label());
        spinner.addChangeListener(event -> change(() -> amount.set(((Number) spinner.getValue()).doubleValue())));
        refreshers.add(() -> spinner.setValue(amount.get()));
        JFormattedTextField field = ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField();
        field.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    field.setValue(amount.get());
                }
                // Losing the focus commits what was typed, or puts the old value back if that is no number in range.
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE || event.getKeyCode() == KeyEvent.VK_ENTER) {
                    event.consume();
                    focusViewport.run();
                }
            }
        });
        return spinner;
    }

    private JComboBox<Object> comboBox(Option.Choice<?> choice) {
        JComboBox<Object> box = new JComboBox<>(choice.values().toArray());
        box.setName(choice.label());
        box.setFocusable(false);
        box.setRenderer(Widgets.textRenderer(Object::toString));
        box.setSelectedIndex(choice.index());
        box.addActionListener(event -> change(() -> choice.select(box.getSelectedIndex())));
        refreshers.add(() -> {
            if (box.getSelectedIndex() != choice.index()) {
                box.setSelectedIndex(choice.index());
            }
        });
        return box;
    }

    private void change(Runnable setter) {
        setter.run();
        editor.workspace().changed();
    }
}
