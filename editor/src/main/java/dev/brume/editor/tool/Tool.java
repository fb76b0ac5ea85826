package dev.brume.editor.tool;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the left button does in the viewport. */
public interface Tool {
    /** Says, for the status bar, what the mouse and the keys do now. */
    String hint();

    /** Starts a drag, or returns null if there is nothing to do here. */
    @Nullable
    Gesture press(Pointer pointer);

    /** Draws its cursor and handles; {@code pointer} is null when the mouse is outside the viewport. */
    void sketch(Sketch sketch, @Nullable Pointer pointer);

    /** Returns the settings to show above the viewport. */
    default List<Option> options() {
        return List.of();
    }
}
