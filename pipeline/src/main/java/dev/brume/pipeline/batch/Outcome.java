package dev.brume.pipeline.batch;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.mapfile.MapSource;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** What became of one map of a {@link Batch}. */
public sealed interface Outcome {
    /** Returns the map's file, or the input in which no map could be found. */
    Path file();

    /** Returns the other files whose change could change this outcome. */
    Set<Path> inputs();

    /**
     * The output is on disk.
     *
     * @param written whether it was written now, rather than found up to date
     * @param output the level's manifest, or the imported map
     * @param bytes the size of that and its parts, without the assets that levels share
     * @param warnings a line each that names the map's file, or another that it uses
     * @param used what set or cleared each fog layer of a foreign map
     */
    record Done(
            MapSource source,
            Set<Path> inputs,
            boolean written,
            Path output,
            long bytes,
            Duration time,
            List<String> warnings,
            List<String> used)
            implements Outcome {
        @Override
        public Path file() {
            return source.file();
        }
    }

    /** Nothing was written; an earlier output is left as it was. */
    record Failed(Path file, Set<Path> inputs, FormatException error) implements Outcome {}
}
