package dev.brume.editor.ui.form;

import java.util.function.Supplier;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** A component that shows a value and takes a new one. */
public interface Field<V> {
    /** What a field says when the things that it shows do not agree. */
    String MIXED = "Mixed";

    /** The property that a field's component fires when the designer takes back a change. */
    String WITHDRAWN = "withdrawn";

    /** Where a new value goes. */
    @FunctionalInterface
    interface Receiver<V> {
        /** Takes a value and returns true, or explains why it cannot be read or used and returns false. */
        boolean offer(Supplier<V> value);
    }

    JComponent component();

    /** Shows a value, or null for several that differ. A change that begins from now on goes to {@code receiver}. */
    void show(@Nullable V value, Receiver<V> receiver);
}
