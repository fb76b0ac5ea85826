package dev.brume.formats.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    private static final byte[] NEW = {'n', 'e', 'w'};

    @TempDir
    Path folder;

    @Test
    void nothingChangesUntilTheCommit() throws IOException {
        Path old = Files.writeString(folder.resolve("a"), "old");
        Path added = folder.resolve("sub/b");
        try (AtomicFiles files = new AtomicFiles()) {
            files.stage(old, NEW);
            files.stage(added, NEW);
            assertThat(old).hasContent("old");
            assertThat(added).doesNotExist();

            files.commit();
        }

        assertThat(old).hasContent("new");
        assertThat(added).hasContent("new");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "sub");
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNoOther() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");

        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": cannot be written: No space left on device");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    void aFolderOrAFileInTheWayIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");

        assertThatThrownBy(() -> AtomicFiles.write(folder, NEW)).hasMessageEndingWith("it is a folder");
        assertThatThrownBy(() -> AtomicFiles.write(file.resolve("b"), NEW))
                .hasMessageEndingWith(file + " is not a folder");
    }

    @Test
    @DisabledOnOs(WINDOWS)
    void aReplacedFileKeepsItsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));

        AtomicFiles.write(file, NEW);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }
}
