package dev.brume.editor.ui.layers;

import java.util.List;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link RowList}.
 *
 * @param depth how many groups it is in
 * @param detail a second line in small text, or empty
 * @param faint whether it stands for something hidden
 */
record Row(
        String id,
        int depth,
        List<Spot> leading,
        String title,
        String detail,
        List<Spot> trailing,
        boolean chosen,
        boolean faint) {
    /** An icon beside the text. Without a {@code click} of its own, a click on it chooses the row. */
    record Spot(
            Icon icon, boolean faint, String tip, @Nullable Runnable click) {}
}
