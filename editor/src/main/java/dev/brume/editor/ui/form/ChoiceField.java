package dev.brume.editor.ui.form;

import dev.brume.editor.ui.kit.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** A value that is picked from a list. */
public final class ChoiceField<V> implements Field<V> {
    private final DefaultComboBoxModel<Optional<V>> items = new DefaultComboBoxModel<>();
    private final JComboBox<Optional<V>> box = new JComboBox<>(items);
    private final Supplier<List<V>> choices;
    private List<V> listed = List.of();
    private Optional<V> shown = Optional.empty();
    private Receiver<V> receiver = value -> false;
    private boolean showing;

    /** Makes a field whose choices are asked for each time that it shows a value. */
    public ChoiceField(Supplier<List<V>> choices, Function<V, String> title) {
        this.choices = choices;
        box.setRenderer(Widgets.textRenderer(item -> item.map(title).orElse(MIXED)));
        box.setPrototypeDisplayValue(Optional.empty());
        box.setMaximumRowCount(16);
        // Arrow keys then move through the open list without making a step of each row.
        box.putClientProperty("JComboBox.isTableCellEditor", true);
        box.addActionListener(event -> picked());
    }

    public ChoiceField(List<V> choices, Function<V, String> title) {
        this(() -> choices, title);
    }

    /** Returns a field of yes, no, or nothing chosen, which {@code unchosen} names, as in "Automatic (yes)". */
    public static ChoiceField<Optional<Boolean>> triState(Supplier<String> unchosen) {
        return new ChoiceField<>(
                List.of(Optional.empty(), Optional.of(true), Optional.of(false)),
                choice -> choice.map(yes -> yes ? "Yes" : "No").orElseGet(unchosen));
    }

    @Override
    public JComponent component() {
        return box;
    }

    @Override
    public void show(@Nullable V value, Receiver<V> receiver) {
        this.receiver = receiver;
        shown = Optional.ofNullable(value);
        showing = true;
        List<V> now = choices.get();
        if (!now.equals(listed)) {
            listed = now;
            items.removeAllElements();
            items.addAll(now.stream().map(Optional::of).toList());
        }
        items.setSelectedItem(shown);
        showing = false;
        box.repaint();
    }

    private void picked() {
        int index = box.getSelectedIndex();
        if (!showing && index >= 0 && !items.getElementAt(index).equals(shown)) {
            V picked = listed.get(index);
            if (!receiver.offer(() -> picked)) {
                show(shown.orElse(null), receiver);
            }
        }
    }
}
