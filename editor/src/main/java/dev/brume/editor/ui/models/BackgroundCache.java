package dev.brume.editor.ui.models;

import dev.brume.formats.FormatException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Values that the Swing thread asks for and never waits for. They are made one at a time, the latest wish first. */
final class BackgroundCache<K, V> {
    private static final int MOST_KEPT = 400;

    private final Map<K, Optional<V>> ready = new LinkedHashMap<>(16, 0.75f, true);
    private final Deque<K> wanted = new ArrayDeque<>();
    private final Function<K, V> maker;
    private final Runnable onReady;
    private @Nullable K underWay;
    private boolean outdated;

    BackgroundCache(Function<K, V> maker, Runnable onReady) {
        this.maker = maker;
        this.onReady = onReady;
    }

    /** Returns a value, or nothing if it is not made yet or its file cannot be read. */
    Optional<V> get(K key) {
        Optional<V> value = ready.get(key);
        if (value != null) {
            return value;
        }
        wanted.remove(key);
        wanted.addFirst(key);
        if (wanted.size() > MOST_KEPT) {
            wanted.removeLast();
        }
        startNext();
        return Optional.empty();
    }

    void forget(Predicate<K> stale) {
        ready.keySet().removeIf(stale);
        wanted.removeIf(stale);
        outdated |= underWay != null && stale.test(underWay);
    }

    private void startNext() {
        if (underWay != null || wanted.isEmpty()) {
            return;
        }
        K key = wanted.removeFirst();
        underWay = key;
        outdated = false;
        var unused = CompletableFuture.supplyAsync(() -> make(key))
                .whenComplete((value, bug) -> SwingUtilities.invokeLater(() -> finish(key, value, bug)));
    }

    private Optional<V> make(K key) {
        try {
            return Optional.of(maker.apply(key));
        } catch (FormatException reportedByTheWatcher) {
            return Optional.empty();
        }
    }

    private void finish(K key, Optional<V> value, @Nullable Throwable bug) {
        underWay = null;
        if (!outdated) {
            wanted.remove(key);
            ready.put(key, bug == null ? value : Optional.empty());
        }
        if (ready.size() > MOST_KEPT) {
            ready.remove(ready.keySet().iterator().next());
        }
        startNext();
        onReady.run();
        if (bug != null) {
            throw new IllegalStateException("could not make " + key, bug);
        }
    }
}
