package dev.brume.editor.ui.tiles;

import dev.brume.editor.assets.Relink;
import dev.brume.editor.tool.tileset.TileGrid;
import dev.brume.editor.tool.tileset.TileImage;
import dev.brume.editor.tool.tileset.TilesetEdits;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.SlowEdits;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.form.NamePrompt;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The commands that add a tileset, and that change the one in the palette. */
final class TilesetCommands {
    static final String ADD = "New Tileset...";
    static final String RELINK = "Relink Tileset Image...";
    static final String EDIT_TERRAIN = "Edit Terrain Sets...";
    private static final String[] EXTENSIONS = {"png", "jpg", "jpeg", "gif", "bmp"};

    private final Editor editor;
    private final Workspace workspace;
    private final Supplier<@Nullable Tileset> shown;
    private final List<Command> forShown;
    private @Nullable TerrainSetsDialog terrainSets;

    /** Adds the commands to the Map menu. */
    TilesetCommands(Editor editor, Supplier<@Nullable Tileset> shown) {
        this.editor = editor;
        this.workspace = editor.workspace();
        this.shown = shown;
        forShown = List.of(
                onShown(EDIT_TERRAIN, this::editTerrain).icon(MaterialDesignP.PENCIL_OUTLINE),
                onShown("Rename Tileset...", this::rename),
                onShown(RELINK, this::relink),
                onShown("Remove Tileset...", this::remove));
        Command add = new Command(ADD, this::add).icon(MaterialDesignP.PLUS);
        editor.commands().add(Commands.Menu.MAP, add);
        editor.commands().addSubmenu(Commands.Menu.MAP, "Tileset", forShown);
    }

    static List<Image> missingImages(Tileset tileset) {
        return TilesetEdits.images(tileset).stream()
                .filter(image -> !new File(image.path()).isFile())
                .toList();
    }

    List<Command> forShown() {
        return forShown;
    }

    private Command onShown(String title, Consumer<Tileset> action) {
        return new Command(title, () -> Optional.ofNullable(shown.get()).ifPresent(action))
                .when(() -> !workspace.map().tilesets().isEmpty());
    }

    private void add() {
        List<Path> files = editor.dialogs()
                .filesToOpen(
                        "Choose a sheet of tiles, or several images that are a tile each", true, "Images", EXTENSIONS);
        if (files.size() == 1) {
            editor.jobs()
                    .run(
                            "Reading the image",
                            () -> TileImage.read(files.get(0)),
                            image -> new NewTilesetDialog(
                                            editor.dialogs().owner(),
                                            image,
                                            workspace.map().layout(),
                                            (name, cut) ->
                                                    added(map -> TilesetEdits.addSheet(map, name, image.image(), cut)))
                                    .setVisible(true));
        } else if (!files.isEmpty()) {
            Path folder = files.get(0).toAbsolutePath().getParent();
            String name = folder == null || folder.getFileName() == null
                    ? "Images"
                    : folder.getFileName().toString();
            editor.jobs()
                    .run(
                            "Reading the images",
                            () -> files.stream()
                                    .sorted()
                                    .map(file -> TileImage.read(file).image())
                                    .toList(),
                            images -> added(map -> TilesetEdits.addCollection(map, name, images)));
        }
    }

    private void added(UnaryOperator<MapSnapshot> addition) {
        workspace.document().apply("Add tileset", addition);
        List<Tileset> tilesets = workspace.map().tilesets();
        new TileGrid(tilesets.get(tilesets.size() - 1), 1).first().ifPresent(workspace.choices()::chooseStamp);
        editor.docks().reveal(TileEditing.TILES);
    }

    private void rename(Tileset tileset) {
        NamePrompt.ask(editor.dialogs().owner(), "Rename the tileset", tileset.name(), Set.of())
                .ifPresent(name -> workspace
                        .document()
                        .apply(
                                "Rename tileset",
                                map -> TilesetEdits.change(map, tileset.id(), old -> TilesetEdits.renamed(old, name))));
    }

    private void relink(Tileset tileset) {
        List<Image> wanted = tileset.sheet() != null ? TilesetEdits.images(tileset) : missingImages(tileset);
        if (wanted.isEmpty()) {
            editor.jobs().report("No image of \"" + tileset.name() + "\" is missing");
        } else {
            Path from = Path.of(wanted.get(0).path());
            ModelLibrary library = workspace.preview().models();
            for (Path to : editor.dialogs().filesToOpen("Find " + from.getFileName(), false, "Images", EXTENSIONS)) {
                SlowEdits.apply(
                        editor,
                        "Relink tileset",
                        map -> Relink.find(map, from, to, library).applyTo(map),
                        () -> {});
            }
        }
    }

    private void remove(Tileset tileset) {
        String question = "Remove \"" + tileset.name()
                + "\"? Its tiles are erased wherever the map uses them. Undo brings them back.";
        if (editor.dialogs().ask("Remove Tileset", question, "Remove", "Cancel") == 0) {
            SlowEdits.apply(editor, "Remove tileset", map -> TilesetEdits.remove(map, tileset), () -> {});
        }
    }

    private void editTerrain(Tileset tileset) {
        if (terrainSets == null) {
            terrainSets = new TerrainSetsDialog(editor);
        }
        terrainSets.open(tileset.id());
    }
}
