package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Verb;
import org.jspecify.annotations.Nullable;

/** The side of a square brush in cells, and the keys that change it. */
public final class BrushSize {
    private final Option.Amount side = new Option.Amount("Size", 1, 1, 64, 1);

    public Option option() {
        return side;
    }

    public int get() {
        return side.whole();
    }

    /** Returns what a shared command does to it, or null if nothing. */
    public @Nullable Runnable action(Verb verb) {
        return switch (verb) {
            case LARGER -> () -> side.set(side.get() + 1);
            case SMALLER -> () -> side.set(side.get() - 1);
            default -> null;
        };
    }
}
