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

    /** Runs work that changes what the views read. It may be run on another thread, but nothing else runs meanwhile. */
    default void awaitAlone(String title, Runnable work) {
        work.run();
    }
}
