package dev.brume.editor.tool.ground;

import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Verb;
import org.jspecify.annotations.Nullable;

/** Lets [ and ] change a size, in steps that grow with it. */
final class SizeKeys {
    private SizeKeys() {}

    static @Nullable Runnable action(Verb verb, Option.Amount size) {
        return switch (verb) {
            case LARGER -> () -> size.set(size.get() + step(size.get()));
            case SMALLER -> () -> size.set(size.get() - step(size.get() - 1));
            default -> null;
        };
    }

    private static int step(double size) {
        return Math.max(1, Integer.highestOneBit((int) size) / 4);
    }
}
