package dev.brume.pipeline.batch;

import dev.brume.pipeline.mapfile.MapFormats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Waits for a batch's maps, or the files that they use, to change. It polls, which works alike on every system, on
 * network drives and in containers.
 */
public final class Watcher {
    private static final long POLL_MILLIS = 150;

    private final Batch batch;
    private final Set<Path> assets = new HashSet<>();
    private final Map<Path, Sniff> sniffed = new HashMap<>();
    private Map<Path, List<Object>> seen;

    private record Sniff(List<Object> state, boolean isMap) {}

    /** Notes how the maps are now. Create it before the first run, so that a save during that run counts. */
    public Watcher(Batch batch) {
        this.batch = batch;
        this.seen = look();
    }

    /** Returns a listener that passes everything on, and has the inputs of each outcome watched as well. */
    public Batch.Listener following(Batch.Listener next) {
        return new Batch.Listener() {
            @Override
            public void start(int count) {
                next.start(count);
            }

            @Override
            public void add(Outcome outcome) {
                watch(outcome.inputs());
                next.add(outcome);
            }
        };
    }

    private void watch(Collection<Path> files) {
        for (Path file : files) {
            if (assets.add(file)) {
                seen.putIfAbsent(file, stateOf(file));
            }
        }
    }

    /** Returns once something has changed, and has then stayed as it is for a moment. */
    public void awaitChange() throws InterruptedException {
        Map<Path, List<Object>> previous;
        Map<Path, List<Object>> now = seen;
        do {
            Thread.sleep(POLL_MILLIS);
            previous = now;
            now = look();
        } while (now.equals(seen) || !now.equals(previous));
        seen = now;
    }

    private Map<Path, List<Object>> look() {
        Map<Path, List<Object>> states = new HashMap<>();
        MapFinder finder = new MapFinder(
                batch.output(), this::isMap, (file, folders) -> states.put(file, stateOf(file)), (folder, error) -> {});
        batch.inputs().forEach(finder::search);
        assets.forEach(file -> states.put(file, stateOf(file)));
        return states;
    }

    /** Looks into a JSON file only when it has changed. */
    private boolean isMap(Path file) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
            return MapFormats.isMap(file);
        }
        List<Object> state = stateOf(file);
        Sniff sniff = sniffed.get(file);
        if (sniff == null || !sniff.state().equals(state)) {
            sniff = new Sniff(state, MapFormats.isMap(file));
            sniffed.put(file, sniff);
        }
        return sniff.isMap();
    }

    /** Returns a value that changes when a file is written, appears or goes. It is empty while there is no file. */
    public static List<Object> stateOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(attributes.size(), attributes.lastModifiedTime());
        } catch (IOException e) {
            return List.of();
        }
    }
}
