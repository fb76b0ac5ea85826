package dev.brume.editor.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.document.Document;
import dev.brume.editor.document.FileStamp;
import dev.brume.editor.testing.Desk;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
    @TempDir
    Path folder;

    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final Document document = new Document(Desk.emptyMap(), "untitled", null);

    @Test
    void theRecoveryFileLastsOnlyWhileThereIsUnsavedWork() {
        Autosave autosave = watching(folder);
        assertThat(autosave.writeNow().join()).isTrue();
        assertThat(folder).isEmptyDirectory();

        edit();
        autosave.writeNow().join();
        assertThat(folder).isDirectoryRecursivelyContaining("glob:**.map.json");
        assertThat(autosave.takeAbandoned(Set.of())).as("its own file").isNull();

        document.markSaved(document.map(), "saved", Path.of("saved.map.json"), FileStamp.NONE);
        autosave.writeNow().join();
        assertThat(folder).isEmptyDirectory();

        edit();
        autosave.writeNow().join();
        autosave.close().join();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFailureIsToldOnceAndAutosaveKeepsTrying() throws IOException {
        Path blocked = Files.createFile(folder.resolve("recovery"));
        Autosave autosave = watching(blocked);
        edit();
        assertThat(autosave.writeNow().join()).isFalse();
        assertThat(autosave.writeNow().join()).isFalse();
        assertThat(failures).hasSize(1);

        Files.delete(blocked);
        assertThat(autosave.writeNow().join()).isTrue();
        autosave.close().join();
    }

    @Test
    void theUsualPauseLosesUnderThirtySecondsOfAMapThatTakesFiveToWrite() {
        long write = 5_000;
        assertThat(write + Autosave.DEFAULT_PAUSE_MILLIS + write).isLessThan(30_000);
    }

    private Autosave watching(Path root) {
        Autosave autosave = new Autosave(root, failures::add);
        document.onChange(() -> autosave.follow(document));
        return autosave;
    }

    private void edit() {
        document.apply("Edit", map -> map.withProperties(PropertySet.EMPTY.with("a", new Property.Whole(1))));
    }
}
