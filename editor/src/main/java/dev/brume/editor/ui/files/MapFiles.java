package dev.brume.editor.ui.files;

import dev.brume.editor.document.Document;
import dev.brume.editor.document.FileStamp;
import dev.brume.editor.starter.ArtCopy;
import dev.brume.editor.starter.NewMap;
import dev.brume.editor.starter.StarterPack;
import dev.brume.editor.tool.ToolDriver;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.ui.kit.Dialogs;
import dev.brume.editor.ui.kit.Jobs;
import dev.brume.editor.user.RecentMaps;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.cli.MapOptions;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.mapfile.MapFormats;
import java.awt.KeyboardFocusManager;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens and saves maps in the background, and never drops changes or replaces another's work unasked. */
public final class MapFiles {
    private final Workspace workspace;
    private final ToolDriver driver;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final RecentMaps recent;
    private final StarterPack starter;

    private record Saved(ArtCopy art, FileStamp stamp) {}

    public MapFiles(
            Workspace workspace,
            ToolDriver driver,
            Dialogs dialogs,
            Jobs jobs,
            RecentMaps recent,
            StarterPack starter) {
        this.workspace = workspace;
        this.driver = driver;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.recent = recent;
        this.starter = starter;
    }

    public RecentMaps recent() {
        return recent;
    }

    /** Asks for a map and opens it. */
    public void chooseAndOpen() {
        String[] extensions = MapFormats.suffixes().stream()
                .map(suffix -> suffix.substring(suffix.lastIndexOf('.') + 1))
                .distinct()
                .toArray(String[]::new);
        dialogs.filesToOpen("Open a map", false, "Maps", extensions).forEach(this::open);
    }

    /** Opens or imports a map in place of this one, asking first if that would lose changes. */
    public void open(Path file) {
        open(file, new MapOptions());
    }

    /** The same, with the level and the flags that a command line gave. */
    public void open(Path file, MapOptions options) {
        if (MapFormats.isNative(file) && options.flags().isEmpty()) {
            replaceWith("Opening " + file.getFileName(), () -> OpenMap.read(file), opened -> recent.add(file));
        } else {
            new Importing(this, dialogs, jobs, options.flags()).start(file, () -> options.list(file));
        }
    }

    /** Opens a copy of a sample. */
    public void openSample(String name) {
        replaceWith("Opening " + name, () -> OpenMap.readCopy(starter.sample(name)), opened -> {});
    }

    /** Asks what a new map of a kind is to be like, and opens it. */
    public void create(NewMap.Kind kind) {
        NewMap wanted = NewMapDialog.ask(dialogs.owner(), kind);
        if (wanted != null) {
            replaceWith(
                    "Creating " + wanted.name(),
                    () -> OpenMap.of(wanted.create(starter), wanted.name(), null),
                    opened -> {});
        }
    }

    /** Asking after the read also covers what was edited while it ran, and asks nothing if it fails. */
    void replaceWith(String title, Supplier<OpenMap> read, Consumer<Document> justBefore) {
        jobs.run(title, read, map -> {
            Document asked = workspace.document();
            FileStamp before = asked.stamp();
            afterKeepingChanges(() -> {
                Path file = map.document().file();
                if (file != null
                        && file.equals(asked.file())
                        && !before.equals(asked.stamp())
                        && !map.document().isModified()) {
                    // The changes were just saved into the very file that had been read.
                    open(file);
                    return;
                }
                driver.cancel();
                justBefore.accept(map.document());
                workspace.open(map);
            });
        });
    }

    /** Goes on once every job has finished and the changes are saved or knowingly dropped. */
    public void afterKeepingChanges(Runnable then) {
        commitTyping();
        jobs.whenIdle(() -> {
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
        });
    }

    /** Saves the map, asking where if it has no file, and goes on only if that worked. */
    public void save(Runnable then) {
        commitTyping();
        Document document = workspace.document();
        jobs.whenIdle(() -> {
            Path file = document.file();
            if (file == null) {
                saveAs(document, then);
            } else {
                write(document, file, true, then);
            }
        });
    }

    public void saveAs() {
        commitTyping();
        saveAs(workspace.document(), () -> {});
    }

    private void saveAs(Document document, Runnable then) {
        Path chosen = dialogs.fileToSave("Save the map", document.name() + MapFile.SUFFIX);
        if (chosen == null) {
            return;
        }
        String name =
                String.valueOf(chosen.getFileName()).replaceFirst("(?i)(\\.map)?(\\.json)?$", "") + MapFile.SUFFIX;
        Path file = chosen.resolveSibling(name);
        // The chooser asked about the name as it was typed, not about this one.
        boolean unasked = !file.equals(chosen) && Files.exists(file);
        if (!unasked || dialogs.ask("Replace the file", name + " exists. Replace it?", "Cancel", "Replace") == 1) {
            jobs.whenIdle(() -> write(document, file.toAbsolutePath().normalize(), false, then));
        }
    }

    private void write(Document document, Path file, boolean onlyIfUnchanged, Runnable then) {
        MapSnapshot map = document.committedMap();
        FileStamp known = document.stamp();
        jobs.<Optional<Saved>>run(
                "Saving " + file.getFileName(),
                () -> onlyIfUnchanged && known.isOutdatedBy(file) ? Optional.empty() : Optional.of(write(map, file)),
                result -> result.ifPresentOrElse(
                        saved -> {
                            document.markSaved(map, MapFormats.nameOf(file), file, saved.stamp());
                            if (!saved.art().isEmpty()) {
                                document.rewrite(saved.art()::useIn);
                            }
                            recent.add(file);
                            jobs.report("Saved " + file.getFileName());
                            then.run();
                        },
                        () -> askAboutConflict(document, file, then)));
    }

    private Saved write(MapSnapshot map, Path file) {
        ArtCopy art = ArtCopy.beside(file, map, starter);
        MapFile.write(art.useIn(map), file);
        return new Saved(art, FileStamp.of(file));
    }

    private void askAboutConflict(Document document, Path file, Runnable then) {
        int answer = dialogs.ask(
                "The file has changed",
                file.getFileName()
                        + " has changed on disk since you opened or saved it. Overwriting it loses those changes.",
                "Save As...",
                "Overwrite",
                "Cancel");
        if (answer == 0) {
            saveAs(document, then);
        } else if (answer == 1) {
            jobs.whenIdle(() -> write(document, file, false, then));
        }
    }

    /** A shortcut leaves the focus where it is, so what is typed in a field would not yet be in the map. */
    static void commitTyping() {
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner()
                instanceof TypedField<?> field) {
            var unused = field.commit();
        }
    }
}
