package dev.brume.formats.level;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is loaded once, by the first thread to ask. A load that fails is tried again by the next. */
final class Lazy<T> {
    private final Supplier<T> loader;
    private volatile @Nullable T value;

    Lazy(Supplier<T> loader) {
        this.loader = loader;
    }

    T get() {
        T loaded = value;
        return loaded != null ? loaded : load();
    }

    boolean isLoaded() {
        return value != null;
    }

    private synchronized T load() {
        T loaded = value;
        if (loaded == null) {
            loaded = loader.get();
            value = loaded;
        }
        return loaded;
    }
}
