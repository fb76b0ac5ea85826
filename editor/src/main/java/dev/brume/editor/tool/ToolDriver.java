package dev.brume.editor.tool;

import dev.brume.editor.workspace.Workspace;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends the pointer to the current tool, and sees that every gesture is either ended or cancelled. */
public final class ToolDriver {
    private final Workspace workspace;
    private Tool tool;
    private @Nullable Gesture gesture;
    private @Nullable Pointer pointer;

    public ToolDriver(Workspace workspace, Tool first) {
        this.workspace = workspace;
        this.tool = first;
    }

    public Tool tool() {
        return tool;
    }

    /** Returns where the mouse is, or null if it is outside the viewport. */
    public @Nullable Pointer pointer() {
        return pointer;
    }

    /** Returns whether a drag is under way. */
    public boolean isDragging() {
        return gesture != null;
    }

    /** Changes tool, cancelling any drag. */
    public void select(Tool next) {
        cancel();
        tool = next;
        workspace.changed();
    }

    /** Starts the current tool's drag. */
    public void press(Pointer at) {
        if (gesture == null) {
            start(tool.press(at), at);
        }
    }

    /** Starts a drag that belongs to no tool, such as a pan. */
    public void start(@Nullable Gesture next, Pointer at) {
        cancel();
        gesture = next;
        move(at);
    }

    /** Follows the mouse, with or without a drag. */
    public void move(@Nullable Pointer at) {
        pointer = at;
        if (gesture != null && at != null) {
            gesture.update(at);
        }
        workspace.changed();
    }

    /** Ends the drag and keeps what it did. */
    public void release() {
        finish(Gesture::end);
    }

    /** Ends the drag and puts everything back. */
    public void cancel() {
        finish(Gesture::cancel);
    }

    /** Returns whether the current tool has a use for a shared command now. None has in the middle of a drag. */
    public boolean canPerform(Verb verb) {
        return gesture == null && tool.action(verb, pointer) != null;
    }

    /** Has the current tool carry out a shared command, if it can. */
    public void perform(Verb verb) {
        Runnable action = gesture == null ? tool.action(verb, pointer) : null;
        if (action != null) {
            action.run();
            workspace.changed();
        }
    }

    /** Returns what the drag or the tool wants drawn. */
    public Sketch sketch() {
        Sketch sketch = new Sketch(
                workspace.preview().level().ground(), workspace.map().settings().tileSize());
        if (gesture == null || !gesture.sketch(sketch)) {
            tool.sketch(sketch, pointer);
        }
        return sketch;
    }

    private void finish(Consumer<Gesture> how) {
        Gesture finished = gesture;
        gesture = null;
        if (finished != null) {
            how.accept(finished);
            workspace.changed();
        }
    }
}
