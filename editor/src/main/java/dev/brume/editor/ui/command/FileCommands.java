package dev.brume.editor.ui.command;

import dev.brume.editor.starter.NewMap;
import dev.brume.editor.starter.StarterPack;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.ui.files.LevelExport;
import dev.brume.editor.ui.files.MapFiles;
import dev.brume.editor.ui.files.Recovery;
import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** The File menu. */
public final class FileCommands {
    private FileCommands() {}

    public static void register(Editor editor, Recovery recovery, Runnable showStart) {
        MapFiles files = editor.files();
        LevelExport export = new LevelExport(editor);
        Commands commands = editor.commands();
        commands.add(
                Menu.FILE,
                new Command("New Map...", () -> files.create(NewMap.Kind.OUTDOOR))
                        .key("menu N")
                        .icon(MaterialDesignF.FILE_PLUS_OUTLINE),
                new Command("Open...", files::chooseAndOpen).key("menu O").icon(MaterialDesignF.FOLDER_OPEN_OUTLINE));
        commands.addChangingSubmenu(Menu.FILE, "Open Recent", () -> recent(files));
        commands.addChangingSubmenu(
                Menu.FILE,
                "Open Sample",
                () -> StarterPack.samples().stream()
                        .map(name -> new Command(name, () -> files.openSample(name)))
                        .toList());
        commands.add(
                Menu.FILE,
                new Command("Start Screen", showStart).icon(MaterialDesignH.HOME_OUTLINE),
                new Command(
                        "Recover Unsaved Work...",
                        () -> recovery.offer(() -> editor.jobs().report("There is no unsaved work to recover"))));
        commands.add(
                Menu.FILE,
                new Command("Save", () -> files.save(() -> {}))
                        .key("menu S")
                        .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE),
                new Command("Save As...", files::saveAs).key("menu shift S"));
        commands.add(
                Menu.FILE,
                new Command("Export Level...", export::export)
                        .key("menu shift E")
                        .icon(MaterialDesignE.EXPORT),
                new Command("Export Again", export::exportAgain).key("menu E"),
                new Command("Export for Other Engines...", export::exportForEngines));
    }

    /** Adds Quit, once everything else is in the menu. */
    public static void registerQuit(Editor editor, Runnable quit) {
        editor.commands().add(Menu.FILE, new Command("Quit", quit).key("menu Q"));
    }

    private static List<Command> recent(MapFiles files) {
        List<Command> commands = new ArrayList<>();
        files.recent().all().forEach(file -> commands.add(new Command(file.toString(), () -> files.open(file))));
        if (!commands.isEmpty()) {
            commands.add(new Command("Clear the List", files.recent()::clear));
        }
        return commands;
    }
}
