package dev.brume.editor.ui;

import com.formdev.flatlaf.util.SystemInfo;
import dev.brume.editor.document.Document;
import dev.brume.editor.starter.StarterPack;
import dev.brume.editor.ui.files.Recovery;
import dev.brume.editor.ui.kit.Logo;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.viewport.OpenGlCheck;
import dev.brume.editor.user.UserFolder;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.formats.FormatException;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.cli.MapOptions;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import java.awt.Desktop;
import java.awt.Taskbar;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Starts the editor. */
public final class EditorApplication {
    private static final String FIRST_SAMPLE = "island";
    private static final String HAS_RUN = "has-run";

    private EditorApplication() {}

    /** Shows a map, or else the sample, and returns when the window has closed. */
    public static void runUntilClosed(@Nullable Path map, MapOptions options) {
        start(map, options).closed().join();
    }

    /** Returns the window once it shows. A map that is named loads after that, since it may be large. */
    static EditorWindow start(@Nullable Path map, MapOptions options) {
        if (map != null && !Files.exists(map)) {
            throw FormatException.unreadable(map.toString(), new NoSuchFileException(map.toString()));
        }
        // On macOS, JOGL shares AppKit's main thread with Swing, so it starts in turn there.
        if (!SystemInfo.isMacOS) {
            OpenGlCheck.startEarly();
        }
        CompletableFuture<Void> theme = CompletableFuture.runAsync(Theme::install, SwingUtilities::invokeLater);
        StarterPack starter = new StarterPack(UserFolder.find().starter());
        OpenMap first = map != null ? blank() : OpenMap.readCopy(starter.sample(FIRST_SAMPLE));
        return theme.thenApplyAsync(
                        unused -> show(new EditorWindow(first, starter), map, options), SwingUtilities::invokeLater)
                .join();
    }

    @SuppressWarnings("ReferenceEquality") // Each opening makes a document of its own.
    private static EditorWindow show(EditorWindow window, @Nullable Path map, MapOptions options) {
        Editor editor = window.editor();
        Recovery recovery = window.recovery();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> recovery.reportUncaught(failure));
        // Logging out or Ctrl+C in the terminal asks no questions.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> recovery.autosave().writeNow().join()));
        if (SystemInfo.isMacOS) {
            joinTheMacDesktop(window);
        }
        var unused = window.show();
        Document first = editor.workspace().document();
        boolean wantsStartScreen = map != null || editor.preferences().flag(HAS_RUN, false);
        editor.preferences().put(HAS_RUN, true);
        if (map != null) {
            editor.files().open(map, options);
        }
        editor.jobs().whenIdle(() -> {
            if (wantsStartScreen && editor.workspace().document() == first) {
                editor.commands().get("Start Screen").run();
            }
            recovery.offer(() -> {});
        });
        return window;
    }

    private static void joinTheMacDesktop(EditorWindow window) {
        Editor editor = window.editor();
        Desktop desktop = Desktop.getDesktop();
        desktop.setQuitHandler((event, response) -> {
            // The system would end the process without a question; closing the window ends it too.
            response.cancelQuit();
            editor.commands().get("Quit").run();
        });
        desktop.setAboutHandler(event -> editor.commands().get("About Brume").run());
        desktop.setOpenFileHandler(
                event -> editor.files().open(event.getFiles().get(0).toPath()));
        Taskbar.getTaskbar().setIconImage(Logo.image(256));
    }

    private static OpenMap blank() {
        TileLayout layout = TileLayout.orthogonal(32, 32, 32);
        return OpenMap.of(MapSnapshot.empty(Ids.next(), layout, LevelSettings.defaultsFor(layout)), "untitled", null);
    }
}
