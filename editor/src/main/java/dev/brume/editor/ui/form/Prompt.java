package dev.brume.editor.ui.form;

import com.formdev.flatlaf.FlatClientProperties;
import dev.brume.editor.ui.kit.Dialogs;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Dialog;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/** A small modal dialog that says, with each key, what its button would do or why it cannot be pressed. */
public final class Prompt {
    private final JDialog dialog;
    private final JPanel rows =
            new JPanel(new MigLayout("insets 0, wrap 2, fillx, gap 10 6, hidemode 3", "[][0:0, grow, fill]"));
    private final Note outcome = Note.quiet("");
    private final Note problem = Note.problem();
    private final JButton accept;
    private Runnable check = () -> {};
    private boolean accepted;

    /** Starts a dialog whose default button says {@code verb}. */
    public Prompt(Dialogs dialogs, String title, String verb) {
        dialog = new JDialog(
                JOptionPane.getFrameForComponent(dialogs.owner()), title, Dialog.ModalityType.APPLICATION_MODAL);
        accept = new JButton(verb);
        accept.addActionListener(event -> {
            accepted = true;
            dialog.dispose();
        });
    }

    /** Asks for one name, which {@code use} turns into the answer or refuses. */
    public static <T> Optional<T> forName(
            Dialogs dialogs, String title, String verb, String name, Function<String, T> use) {
        Prompt prompt = new Prompt(dialogs, title, verb);
        Supplier<String> typed = prompt.typed("Name", Syntax.NAME, name);
        return prompt.ask(() -> use.apply(typed.get()), answer -> "");
    }

    /** Adds a text field, and returns what reads it. */
    public <V> Supplier<V> typed(String label, Syntax<V> syntax, V first) {
        JTextField field = new JTextField(syntax.writer().apply(first));
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                field.selectAll();
            }
        });
        TextChanges.follow(field, () -> {
            field.putClientProperty(FlatClientProperties.OUTLINE, null);
            changed();
        });
        row(label, field);
        return () -> {
            try {
                return syntax.read(field.getText());
            } catch (IllegalArgumentException e) {
                field.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
                throw e;
            }
        };
    }

    /** Adds a list to pick from, and returns what reads it. */
    public <V> Supplier<V> picked(String label, List<V> values, V first, Function<V, String> title) {
        JComboBox<V> box = new JComboBox<>();
        values.forEach(box::addItem);
        box.setRenderer(Widgets.textRenderer(title));
        box.setSelectedItem(first);
        box.addActionListener(event -> changed());
        row(label, box);
        return () -> values.get(box.getSelectedIndex());
    }

    /** Adds any component. One that takes input must call {@link #changed}. */
    public void row(String label, JComponent component) {
        component.setName(label);
        component.getAccessibleContext().setAccessibleName(label);
        rows.add(Widgets.label(label));
        rows.add(component);
    }

    /** Reads the fields again. */
    public void changed() {
        check.run();
    }

    /**
     * Shows the dialog, and returns the answer unless it is cancelled.
     *
     * @param answer reads the fields, or throws an {@link IllegalArgumentException} with a sentence for the designer
     * @param describe says what an answer would do
     */
    public <T> Optional<T> ask(Supplier<T> answer, Function<T, String> describe) {
        check = () -> {
            String refusal = "";
            try {
                outcome.say(describe.apply(answer.get()));
            } catch (IllegalArgumentException e) {
                refusal = String.valueOf(e.getMessage());
                outcome.say("");
            }
            problem.say(refusal);
            accept.setEnabled(refusal.isEmpty());
        };
        changed();
        dialog.setContentPane(content());
        dialog.getRootPane().setDefaultButton(accept);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
        dialog.setResizable(false);
        dialog.pack();
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
        return accepted ? Optional.of(answer.get()) : Optional.empty();
    }

    /** The notes have room of a fixed height, so that the buttons stay where they are. */
    private JPanel content() {
        JButton cancel = new JButton("Cancel");
        cancel.addActionListener(event -> dialog.dispose());
        JPanel content = new JPanel(new MigLayout(
                "insets 16, hidemode 3", "[350!, fill]", "[]10[" + (outcome.isVisible() ? 72 : 20) + "!, fill]8[]"));
        content.add(rows, "cell 0 0");
        content.add(outcome, "cell 0 1, w 0:0, growx");
        content.add(problem, "cell 0 1, w 0:0, growx");
        content.add(accept, "cell 0 2, tag ok, growx 0");
        content.add(cancel, "cell 0 2, tag cancel, growx 0");
        return content;
    }
}
