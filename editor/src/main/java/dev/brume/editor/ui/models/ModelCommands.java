package dev.brume.editor.ui.models;

import dev.brume.editor.assets.ModelSearch;
import dev.brume.editor.assets.Relink;
import dev.brume.editor.document.Document;
import dev.brume.editor.inspect.ModelEdits;
import dev.brume.editor.inspect.PropIndex;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.arrange.SelectTool;
import dev.brume.editor.tool.prop.ModelImport;
import dev.brume.editor.tool.prop.PlaceTool;
import dev.brume.editor.tool.prop.ScatterTool;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.SlowEdits;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.ui.form.NamePrompt;
import dev.brume.editor.workspace.Subject;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelFiles;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adding, choosing, renaming, relinking and removing models. */
public final class ModelCommands {
    public static final String RELINK = "Relink Model...";
    public static final String RELINK_MISSING = "Relink Missing Files...";
    static final String ADD = "Add Models...";
    static final String ADD_FOLDER = "Add Folder of Models...";
    static final String RENAME = "Rename Model...";
    static final String SELECT = "Select Props of Model";
    static final String REMOVE = "Remove Model...";

    private static final int MOST_PROBLEMS_SHOWN = 8;

    private final Editor editor;
    private final Workspace workspace;
    private final LiveAssets assets;
    private final LivePropIndex props;

    /** Adds the commands to the Map menu. */
    public ModelCommands(Editor editor, LiveAssets assets, LivePropIndex props) {
        this.editor = editor;
        this.workspace = editor.workspace();
        this.assets = assets;
        this.props = props;
        editor.commands()
                .add(
                        Menu.MAP,
                        new Command(ADD, () -> add(askForModels("Add models", true)))
                                .key("menu M")
                                .icon(MaterialDesignP.PLUS),
                        new Command(ADD_FOLDER, this::addFolder).icon(MaterialDesignF.FOLDER_PLUS_OUTLINE),
                        new Command(RELINK_MISSING, this::relinkMissing)
                                .when(() -> !assets.problems().isEmpty()));
        editor.commands()
                .addSubmenu(
                        Menu.MAP,
                        "Model",
                        List.of(
                                onChosen(SELECT, this::selectProps),
                                onChosen(RENAME, this::rename).icon(MaterialDesignP.PENCIL_OUTLINE),
                                onChosen(RELINK, () -> relink(chosen().get(0).file()))
                                        .icon(MaterialDesignL.LINK_VARIANT),
                                onChosen(REMOVE, this::remove).icon(MaterialDesignD.DELETE_OUTLINE)));
    }

    /** Adds the models among some files and folders in the background, and names those that cannot be read. */
    public void add(List<Path> places) {
        if (places.isEmpty()) {
            return;
        }
        Document document = workspace.document();
        ModelLibrary library = workspace.preview().models();
        Set<Path> known = workspace.map().models().stream().map(MapModel::file).collect(Collectors.toSet());
        editor.jobs().run("Reading models", () -> ModelSearch.of(places, known, library), found -> {
            if (document.equals(workspace.document()) && !found.models().isEmpty()) {
                addFound(found.models());
            }
            report(found.problems());
        });
    }

    /** Picks models, shows them in the inspector, and takes up a tool that places them. */
    void choose(List<MapModel> models) {
        pick(models);
        if (!(editor.driver().tool() instanceof ScatterTool)) {
            Class<? extends Tool> tool = models.size() > 1 ? ScatterTool.class : PlaceTool.class;
            editor.driver().select(editor.tools().first(tool));
        }
    }

    /** Picks models and shows them in the inspector. */
    void pick(List<MapModel> models) {
        List<String> ids = models.stream().map(MapModel::id).toList();
        workspace.choices().chooseModels(ids);
        workspace.inspect(new Subject.Models(ids));
    }

    private Command onChosen(String title, Runnable action) {
        return new Command(title, action).when(() -> !workspace.map().models().isEmpty() && props.get() != null);
    }

    private List<MapModel> chosen() {
        return workspace.choices().models();
    }

    private List<Path> askForModels(String title, boolean several) {
        return editor.dialogs().filesToOpen(title, several, "Models", "glb", "gltf", "obj");
    }

    private void addFolder() {
        Path folder = editor.dialogs().folder("Add the models in a folder", "Add");
        add(folder == null ? List.of() : List.of(folder));
    }

    private void addFound(List<Path> files) {
        int before = workspace.map().models().size();
        Set<Path> added = new HashSet<>(files);
        assets.forget(added);
        workspace.document().apply("Add models", map -> ModelImport.add(map, files));
        choose(workspace.map().models().stream()
                .filter(model -> added.contains(model.file()))
                .limit(1)
                .toList());
        editor.docks().reveal(ModelPalette.TITLE);
        int count = workspace.map().models().size() - before;
        editor.jobs().report(count == 0 ? "The map already has those models" : "Added " + counted(count, "model"));
    }

    private void report(List<String> problems) {
        if (!problems.isEmpty()) {
            int more = problems.size() - MOST_PROBLEMS_SHOWN;
            String lines = problems.stream().limit(MOST_PROBLEMS_SHOWN).collect(Collectors.joining("\n\n"));
            editor.dialogs()
                    .warning(
                            counted(problems.size(), "file") + " could not be added",
                            more > 0 ? lines + "\n\nand " + more + " more" : lines);
        }
    }

    private void selectProps() {
        PropIndex index = props.get();
        if (index != null) {
            editor.driver().select(editor.tools().first(SelectTool.class));
            workspace
                    .selection()
                    .set(
                            chosen().stream()
                                    .flatMap(model -> index.all(model.id()).stream())
                                    .toList(),
                            List.of());
        }
    }

    private void rename() {
        MapModel model = chosen().get(0);
        NamePrompt.ask(editor.dialogs().owner(), "Rename the model", model.name(), Set.of())
                .ifPresent(name -> workspace
                        .document()
                        .apply(
                                "Rename model",
                                map -> ModelEdits.change(
                                        map,
                                        List.of(model.id()),
                                        now -> new MapModel(now.id(), name, now.file(), now.settings()))));
    }

    private void remove() {
        PropIndex index = props.get();
        if (index == null) {
            return;
        }
        List<MapModel> models = chosen();
        Set<String> ids = models.stream().map(MapModel::id).collect(Collectors.toSet());
        int uses = ids.stream().mapToInt(index::count).sum();
        String what = models.size() == 1 ? models.get(0).name() : counted(models.size(), "model");
        String question = "Remove " + what + ", and with that " + counted(uses, "prop") + " from the map?";
        if (uses == 0 || editor.dialogs().ask("Remove " + what, question, "Remove", "Cancel") == 0) {
            SlowEdits.apply(editor, "Remove " + what, map -> ModelEdits.remove(map, ids), () -> {});
        }
    }

    private void relinkMissing() {
        assets.problems().keySet().stream().findFirst().ifPresent(this::relink);
    }

    private void relink(Path from) {
        String title = "Find " + from.getFileName();
        List<Path> picked = ModelFiles.isModel(from)
                ? askForModels(title, false)
                : editor.dialogs().filesToOpen(title, false, "Images", "png", "jpg", "jpeg", "gif", "bmp");
        Document document = workspace.document();
        MapSnapshot map = workspace.map();
        ModelLibrary library = workspace.preview().models();
        for (Path to : picked) {
            editor.jobs().run("Relinking " + from.getFileName(), () -> Relink.find(map, from, to, library), found -> {
                if (document.equals(workspace.document())) {
                    assets.forget(found.targets());
                    document.apply("Relink", found::applyTo);
                    editor.jobs().report("Relinked " + counted(found.targets().size(), "file"));
                }
            });
        }
    }

    /** Returns a number with its noun, as in "1,200 props". */
    public static String counted(int count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
