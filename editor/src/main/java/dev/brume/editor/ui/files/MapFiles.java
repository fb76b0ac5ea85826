package dev.brume.editor.ui.files;

import dev.brume.editor.document.Document;
import dev.brume.editor.tool.ToolDriver;
import dev.brume.editor.ui.kit.Dialogs;
import dev.brume.editor.ui.kit.Jobs;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.mapfile.MapFormats;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Opens and saves maps in the background, and never drops changes unasked. */
public final class MapFiles {
    private final Workspace workspace;
    private final ToolDriver driver;
    private final Dialogs dialogs;
    private final Jobs jobs;

    public MapFiles(Workspace workspace, ToolDriver driver, Dialogs dialogs, Jobs jobs) {
        this.workspace = workspace;
        this.driver = driver;
        this.dialogs = dialogs;
        this.jobs = jobs;
    }

    /** Opens a map in place of this one, asking first if that would lose changes. */
    public void open(Path file) {
        // Asking after the read also covers what was edited while it ran, and nothing if it fails.
        jobs.run(
                "Opening " + file.getFileName(),
                () -> OpenMap.read(file),
                map -> afterKeepingChanges(() -> {
                    driver.cancel();
                    workspace.open(map);
                }));
    }

    public void afterKeepingChanges(Runnable then) {
        Document document = workspace.document();
        int answer = document.isModified()
                ? dialogs.ask(
                        "Unsaved changes",
                        "Save the changes to " + document.name() + "?",
                        "Save",
                        "Don't Save",
                        "Cancel")
                : 1;
        if (answer == 0) {
            save(() -> afterKeepingChanges(then));
        } else if (answer == 1) {
            then.run();
        }
    }

    public void saveAs() {
        saveTo(askWhereToSave(), () -> {});
    }

    public void save(Runnable then) {
        Path file = workspace.document().file();
        saveTo(file != null ? file : askWhereToSave(), then);
    }

    private @Nullable Path askWhereToSave() {
        Path chosen = dialogs.fileToSave("Save the map", workspace.document().name() + MapFile.SUFFIX);
        if (chosen == null) {
            return null;
        }
        String name =
                String.valueOf(chosen.getFileName()).replaceFirst("(?i)(\\.map)?(\\.json)?$", "") + MapFile.SUFFIX;
        Path file = chosen.resolveSibling(name);
        // The chooser asked about the name as it was typed, not about this one.
        boolean unasked = !file.equals(chosen) && Files.exists(file);
        return unasked && dialogs.ask("Replace the file", name + " exists. Replace it?", "Cancel", "Replace") != 1
                ? null
                : file;
    }

    private void saveTo(@Nullable Path file, Runnable then) {
        if (file == null) {
            return;
        }
        Document document = workspace.document();
        MapSnapshot map = document.committedMap();
        jobs.run(
                "Saving " + file.getFileName(),
                () -> {
                    MapFile.write(map, file);
                    return file.toAbsolutePath();
                },
                saved -> {
                    document.markSaved(map, MapFormats.nameOf(saved), saved);
                    jobs.report("Saved " + saved.getFileName());
                    then.run();
                });
    }
}
