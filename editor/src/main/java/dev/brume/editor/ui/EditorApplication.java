package dev.brume.editor.ui;

import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Starts the editor. */
public final class EditorApplication {
    private EditorApplication() {}

    /** Shows a map, or else the sample, and returns when the window has closed. */
    public static void runUntilClosed(@Nullable Path map) {
        CompletableFuture<Void> theme = CompletableFuture.runAsync(Theme::install, SwingUtilities::invokeLater);
        OpenMap first = map != null ? OpenMap.read(map) : sample();
        theme.thenComposeAsync(unused -> new EditorWindow(first).show(), SwingUtilities::invokeLater)
                .join();
    }

    private static OpenMap sample() {
        Path sample = Path.of(System.getProperty("brume.home", "."), "samples", "maps", "island.map.json");
        if (Files.exists(sample)) {
            return OpenMap.readCopy(sample);
        }
        TileLayout layout = TileLayout.orthogonal(64, 64, 32);
        return OpenMap.of(MapSnapshot.empty(Ids.next(), layout, LevelSettings.defaultsFor(layout)), "untitled", null);
    }
}
