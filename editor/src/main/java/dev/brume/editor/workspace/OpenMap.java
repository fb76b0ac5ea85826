package dev.brume.editor.workspace;

import dev.brume.editor.document.Document;
import dev.brume.editor.document.FileStamp;
import dev.brume.editor.preview.Preview;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A document with its first bake. Making one is slow, so it is done off the Swing thread and then handed over. */
public record OpenMap(Document document, Preview preview) {
    /** Bakes a map; {@code file} is where saving it writes, or null to ask. */
    public static OpenMap of(MapSnapshot map, String name, @Nullable Path file) {
        return of(new Document(map, name, file));
    }

    /** Bakes a document's map. */
    public static OpenMap of(Document document) {
        return new OpenMap(document, new Preview(document.map(), new ModelLibrary()));
    }

    /** Reads any supported map. One in a foreign format is imported: its file is never written. */
    public static OpenMap read(Path file) {
        if (!MapFormats.isNative(file)) {
            return readCopy(file);
        }
        // The stamp is taken first, so that a change during the read counts as a change.
        FileStamp stamp = FileStamp.of(file);
        return of(new Document(
                MapFile.read(file),
                MapFormats.nameOf(file),
                file.toAbsolutePath().normalize(),
                stamp));
    }

    /** Reads a map that is to be saved somewhere else, such as a sample. */
    public static OpenMap readCopy(Path file) {
        return of(MapFormats.read(file), MapFormats.nameOf(file), null);
    }
}
