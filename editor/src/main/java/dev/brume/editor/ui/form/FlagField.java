package dev.brume.editor.ui.form;

import com.formdev.flatlaf.FlatClientProperties;
import dev.brume.editor.ui.kit.Widgets;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** A tick box. It shows a dash for values that differ, and a click then ticks them all. */
public final class FlagField implements Field<Boolean> {
    private final JCheckBox box = Widgets.plainText(new JCheckBox());
    private Receiver<Boolean> receiver = value -> false;

    /** Makes a box with some text, which may be empty, at its right. */
    public FlagField(String text) {
        box.setText(text);
        // A click leaves the keys with the viewport, where Space pans. Tab still reaches the box.
        box.setRequestFocusEnabled(false);
        box.addActionListener(event -> {
            boolean ticked = box.isSelected();
            if (!receiver.offer(() -> ticked)) {
                box.setSelected(!ticked);
            }
        });
    }

    @Override
    public JComponent component() {
        return box;
    }

    @Override
    public void show(@Nullable Boolean value, Receiver<Boolean> receiver) {
        this.receiver = receiver;
        box.setSelected(value != null && value);
        box.putClientProperty(
                FlatClientProperties.SELECTED_STATE,
                value == null ? FlatClientProperties.SELECTED_STATE_INDETERMINATE : null);
        box.repaint();
    }
}
