package dev.brume.editor.preview;

import java.util.function.Supplier;

/** How the thread that edits waits for something that may take seconds. */
public interface SlowWork {
    /** Simply does the work. */
    SlowWork INLINE = new SlowWork() {
        @Override
        public <T> T await(String title, Supplier<T> work) {
            return work.get();
        }
    };

    /** Returns the result of {@code work}, which may be run on another thread. */
    <T> T await(String title, Supplier<T> work);
}
