package dev.brume.editor.tool;

import dev.brume.formats.volume.Aabb;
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

    /** Returns what a shared command does with this tool now, or null if nothing. It is asked often, so is quick. */
    default @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        return null;
    }

    /** Handles a click of the right button that did not turn into an orbit. */
    default void secondaryClick(Pointer pointer) {}

    /** Returns the part of the world that it has selected, for the camera to frame, or null if there is none. */
    default @Nullable Aabb focus() {
        return null;
    }

    /** Returns the settings to show above the viewport. */
    default List<Option> options() {
        return List.of();
    }
}
