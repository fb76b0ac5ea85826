package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** What became of one input of a {@link Batch}. */
public sealed interface Outcome {
    /** Returns the map, or the input in which no map could be found. */
    Path file();

    /** Returns the other files whose change could change this outcome. */
    Set<Path> inputs();

    /**
     * The level is on disk.
     *
     * @param baked whether it was baked now, rather than found up to date
     * @param bytes the size of the manifest and its parts, without the assets that levels share
     */
    record Done(
            Path file, Set<Path> inputs, boolean baked, Path manifest, long bytes, Duration time, List<String> warnings)
            implements Outcome {}

    /** No level was written; an earlier one is left as it was. */
    record Failed(Path file, Set<Path> inputs, FormatException error) implements Outcome {}
}
