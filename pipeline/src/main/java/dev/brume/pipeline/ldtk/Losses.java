package dev.brume.pipeline.ldtk;

import dev.brume.formats.json.JsonValue;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What one level's import could not keep. */
final class Losses {
    private final String level;
    private final Set<String> lines = new LinkedHashSet<>();

    Losses(String level) {
        this.level = level;
    }

    /** Adds a line that starts with the file and line of {@code place}. */
    void add(JsonValue place, String loss) {
        lines.add(place.error("level " + level + ": " + loss).getMessage());
    }

    /** Adds a line about some things in a layer, unless there are none. */
    void count(JsonValue layer, int count, String things) {
        if (count > 0) {
            add(layer, "layer \"" + layer.text("__identifier") + "\": " + things + " (" + count + ")");
        }
    }

    List<String> lines() {
        return List.copyOf(lines);
    }
}
