package dev.brume.editor.ui.command;

import dev.brume.editor.document.Document;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.bake.LevelWriter;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Opening, saving, exporting and quitting. Each works on a snapshot in the background, and none drops changes unasked. */
public final class FileCommands {
    private final Editor editor;
    private final Runnable closeWindow;

    /** Adds the File menu's commands. */
    public FileCommands(Editor editor, Runnable closeWindow) {
        this.editor = editor;
        this.closeWindow = closeWindow;
        editor.commands()
                .add(
                        Menu.FILE,
                        new Command("Open...", this::open).key("menu O").icon(MaterialDesignF.FOLDER_OPEN_OUTLINE));
        editor.commands()
                .add(
                        Menu.FILE,
                        new Command("Save", () -> save(() -> {}))
                                .key("menu S")
                                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE),
                        new Command("Save As...", () -> saveTo(askWhereToSave(), () -> {})).key("menu shift S"),
                        new Command("Export Level...", this::export)
                                .key("menu E")
                                .icon(MaterialDesignE.EXPORT));
        editor.commands().add(Menu.FILE, new Command("Quit", this::quit).key("menu Q"));
    }

    /** Closes the window once every job has finished and no change would be lost. */
    public void quit() {
        editor.jobs().run("Closing", () -> true, unused -> afterKeepingChanges(closeWindow));
    }

    private void open() {
        for (Path file : editor.dialogs().filesToOpen("Open a map", false, "Maps", "json", "map")) {
            // Asking after the read also covers what was edited while it ran, and nothing if it fails.
            editor.jobs()
                    .run(
                            "Opening " + file.getFileName(),
                            () -> OpenMap.read(file),
                            map -> afterKeepingChanges(() -> {
                                editor.driver().cancel();
                                editor.workspace().open(map);
                            }));
        }
    }

    private void afterKeepingChanges(Runnable then) {
        Document document = editor.workspace().document();
        int answer = document.isModified()
                ? editor.dialogs()
                        .ask(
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

    private void save(Runnable then) {
        Path file = editor.workspace().document().file();
        saveTo(file != null ? file : askWhereToSave(), then);
    }

    private @Nullable Path askWhereToSave() {
        Path chosen = editor.dialogs()
                .fileToSave("Save the map", editor.workspace().document().name() + MapFile.SUFFIX);
        if (chosen == null) {
            return null;
        }
        String name =
                String.valueOf(chosen.getFileName()).replaceFirst("(?i)(\\.map)?(\\.json)?$", "") + MapFile.SUFFIX;
        Path file = chosen.resolveSibling(name);
        // The chooser asked about the name as it was typed, not about this one.
        boolean unasked = !file.equals(chosen) && Files.exists(file);
        return unasked
                        && editor.dialogs().ask("Replace the file", name + " exists. Replace it?", "Cancel", "Replace")
                                != 1
                ? null
                : file;
    }

    private void saveTo(@Nullable Path file, Runnable then) {
        if (file == null) {
            return;
        }
        Document document = editor.workspace().document();
        MapSnapshot map = document.committedMap();
        editor.jobs()
                .run(
                        "Saving " + file.getFileName(),
                        () -> {
                            MapFile.write(map, file);
                            return file.toAbsolutePath();
                        },
                        saved -> {
                            document.markSaved(map, MapFormats.nameOf(saved), saved);
                            editor.jobs().report("Saved " + saved.getFileName());
                            then.run();
                        });
    }

    private void export() {
        Path folder = editor.dialogs().folder("Export the level to a folder", "Export");
        if (folder == null) {
            return;
        }
        MapSnapshot map = editor.workspace().document().committedMap();
        String name = editor.workspace().document().name();
        editor.jobs().run("Exporting " + name, () -> export(map, name, folder), warnings -> {
            editor.jobs().report("Exported " + name + " to " + folder);
            if (!warnings.isEmpty()) {
                editor.dialogs()
                        .warning(
                                "Exported with warnings",
                                String.join("\n", warnings.subList(0, Math.min(10, warnings.size()))));
            }
        });
    }

    private static List<String> export(MapSnapshot map, String name, Path folder) {
        Bake bake = Bake.of(map, name, new ModelLibrary());
        LevelWriter.write(bake, folder, true);
        return bake.warnings();
    }
}
