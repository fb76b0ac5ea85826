package dev.brume.editor.ui.command;

import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.bake.LevelWriter;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Path;
import java.util.List;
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
                        new Command("Save", () -> editor.files().save(() -> {}))
                                .key("menu S")
                                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE),
                        new Command("Save As...", editor.files()::saveAs).key("menu shift S"),
                        new Command("Export Level...", this::export)
                                .key("menu E")
                                .icon(MaterialDesignE.EXPORT));
        editor.commands().add(Menu.FILE, new Command("Quit", this::quit).key("menu Q"));
    }

    /** Closes the window once every job has finished and no change would be lost. */
    public void quit() {
        editor.jobs().run("Closing", () -> true, unused -> editor.files().afterKeepingChanges(closeWindow));
    }

    private void open() {
        editor.dialogs().filesToOpen("Open a map", false, "Maps", "json", "map").forEach(editor.files()::open);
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
