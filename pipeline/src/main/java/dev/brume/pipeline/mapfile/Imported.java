package dev.brume.pipeline.mapfile;

import dev.brume.pipeline.map.MapSnapshot;
import java.nio.file.Path;
import java.util.List;

/**
 * A map that was read from another tool's files.
 *
 * @param name what its outputs are called, with no extension
 * @param warnings what could not be kept or found, a line each that names the file and the place
 * @param files every file that was read or looked for, the map's own first; a change to any of them may change the map
 */
public record Imported(MapSnapshot map, String name, List<String> warnings, List<Path> files) {
    /** Copies the lists. */
    public Imported {
        warnings = List.copyOf(warnings);
        files = List.copyOf(files);
    }
}
