package dev.brume.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.recovery.Autosave;
import dev.brume.editor.starter.NewMap;
import dev.brume.editor.starter.StarterPack;
import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.user.UserFolder;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.formats.TestFiles;
import dev.brume.pipeline.mapfile.MapFile;
import java.awt.GraphicsEnvironment;
import java.awt.event.KeyEvent;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class KilledEditorTest {
    /** A tenth of the real pause, so the 30 seconds that may be lost become 3. */
    private static final int PAUSE_MILLIS = 1000;

    private static final long MOST_LOST_MILLIS = 3000;

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void endTheEditors() throws InterruptedException {
        for (Process process : started) {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void killedDuringEditsItLosesNoSavedWorkAndLittleOfTheRest() throws Exception {
        Path file = newMap(32);
        Process editor = start(file);
        BufferedReader said = editor.inputReader();
        next(said, "edited");
        long saved = save(editor, said);
        long mustSurvive = next(said, "edited");
        Path recovery = folder.resolve("user/recovery");

        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "other", null), folder.resolve("user"))) {
            Command recover = designer.window.editor().commands().get("Recover Unsaved Work...");
            designer.await(
                    "an autosave",
                    () -> recovery.toFile().isDirectory() && recovery.toFile().list().length == 2);
            designer.run(recover::run);
            assertThat(designer.window.editor().jobs().outcome())
                    .as("while the other editor lives")
                    .contains("no unsaved work");

            while (said.ready()) {
                mustSurvive = next(said, "edited");
            }
            Thread.sleep(MOST_LOST_MILLIS);
            editor.destroyForcibly().waitFor();
            assertThat(BusyEditor.numberOf(MapFile.read(file)))
                    .isGreaterThanOrEqualTo(saved)
                    .isLessThan(mustSurvive);

            designer.run(recover::run);
            designer.screenshot("recover");
            designer.clickButton("Recover");
            designer.await(
                    "the recovered map",
                    () -> designer.workspace.document().name().equals("keep"));
            assertThat(BusyEditor.numberOf(designer.workspace.map())).isGreaterThanOrEqualTo(mustSurvive);
            assertThat(designer.window.frame().getTitle()).isEqualTo("*keep - Brume");

            designer.focusViewport();
            designer.pressWithMenuKey(KeyEvent.VK_S);
            assertThat(BusyEditor.numberOf(MapFile.read(file))).isGreaterThanOrEqualTo(mustSurvive);
            designer.await("the recovery file to go", () -> recovery.toFile().list().length == 0);
        }
    }

    @Test
    void killedDuringASaveItLeavesTheLastSaveWhole() throws Exception {
        Path file = newMap(768);
        Process editor = start(file);
        BufferedReader said = editor.inputReader();
        next(said, "edited");
        long saved = save(editor, said);
        byte[] before = Files.readAllBytes(file);

        askToSave(editor);
        while (halfWritten(file) == 0) {
            Thread.onSpinWait();
        }
        editor.destroyForcibly().waitFor();

        assertThat(halfWritten(file))
                .as("the bytes of the save that was cut short")
                .isPositive();
        assertThat(file).hasBinaryContent(before);
        assertThat(BusyEditor.numberOf(MapFile.read(file))).isGreaterThanOrEqualTo(saved);
    }

    private Path newMap(int side) {
        Path file = folder.resolve("maps/keep.map.json");
        StarterPack pack = new StarterPack(folder.resolve("pack"));
        MapFile.write(new NewMap("keep", NewMap.Kind.OUTDOOR, side, side).create(pack), file);
        return file;
    }

    private Process start(Path map) throws IOException {
        TestFiles.require(!GraphicsEnvironment.isHeadless(), "there is no display; install Xvfb");
        // The least window, so that drawing it in software leaves time for the rest.
        Files.writeString(
                Files.createDirectories(folder.resolve("user")).resolve("preferences.properties"),
                "layout.width=800\nlayout.height=500\n");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djoml.nounsafe=true",
                        "-Djava.io.tmpdir=" + folder,
                        "-D" + UserFolder.PROPERTY + "=" + folder.resolve("user"),
                        "-D" + Autosave.PAUSE_PROPERTY + "=" + PAUSE_MILLIS,
                        "-cp",
                        System.getProperty("java.class.path"),
                        BusyEditor.class.getName(),
                        map.toString())
                .redirectErrorStream(true)
                .start();
        started.add(process);
        return process;
    }

    private static long halfWritten(Path map) {
        return Arrays.stream(map.getParent().toFile().listFiles((parent, name) -> name.endsWith(".tmp")))
                .mapToLong(File::length)
                .sum();
    }

    private static long save(Process editor, BufferedReader said) throws IOException {
        askToSave(editor);
        return next(said, "saved");
    }

    private static void askToSave(Process editor) throws IOException {
        editor.getOutputStream().write('\n');
        editor.getOutputStream().flush();
    }

    private static long next(BufferedReader said, String word) throws IOException {
        StringBuilder skipped = new StringBuilder();
        for (String line = said.readLine(); line != null; line = said.readLine()) {
            if (line.startsWith(word + " ")) {
                return Long.parseLong(line.substring(word.length() + 1));
            }
            skipped.append(line).append('\n');
        }
        throw new AssertionError("the editor ended after saying:\n" + skipped);
    }
}
