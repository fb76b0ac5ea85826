package dev.brume.pipeline.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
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
    private Map<Path, List<Object>> seen;

    /** Notes how the maps are now. Create it before the first run, so that a save during that run counts. */
    public Watcher(Batch batch) {
        this.batch = batch;
        this.seen = look();
    }

    /** Also watches these files. */
    public void add(Collection<Path> files) {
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
        for (MapSearch.Job job : new MapSearch(batch.inputs(), batch.output()).jobs()) {
            states.put(job.map(), stateOf(job.map()));
        }
        assets.forEach(file -> states.put(file, stateOf(file)));
        return states;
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
