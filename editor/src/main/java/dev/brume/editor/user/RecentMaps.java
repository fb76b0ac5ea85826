package dev.brume.editor.user;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The maps that were last opened or saved. */
public record RecentMaps(Preferences preferences) {
    private static final String KEYS = "recent.";
    private static final int MOST = 10;

    /** Returns them, the latest first. */
    public List<Path> all() {
        return IntStream.range(0, MOST)
                .mapToObj(place -> preferences.path(KEYS + place))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Puts a map first. */
    public void add(Path file) {
        List<Path> files = Stream.concat(Stream.of(file.toAbsolutePath().normalize()), all().stream())
                .distinct()
                .limit(MOST)
                .toList();
        for (int place = 0; place < files.size(); place++) {
            preferences.put(KEYS + place, files.get(place));
        }
    }

    /** Forgets them all. */
    public void clear() {
        preferences.forget(KEYS);
    }
}
