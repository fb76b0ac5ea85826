package dev.brume.editor.ui.inspect;

import dev.brume.editor.tool.prop.ModelImport;
import dev.brume.editor.tool.prop.PlaceTool;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.model.ModelLibrary;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Picks the model to place, and adds models to the map. */
public final class ModelPalette extends JPanel {
    private final Editor editor;
    private final JList<MapModel> list = new JList<>();
    private List<MapModel> models = List.of();

    public ModelPalette(Editor editor) {
        super(new BorderLayout());
        this.editor = editor;
        editor.commands()
                .add(
                        Commands.Menu.MAP,
                        new Command("Add Models...", this::addModels)
                                .key("menu M")
                                .icon(MaterialDesignP.PLUS));
        list.setName("Models");
        list.setFocusable(false);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(Widgets.textRenderer(MapModel::name));
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (list.getSelectedValue() != null) {
                    choose(list.getSelectedValue());
                }
            }
        });
        add(Widgets.header("Props", editor.commands().button("Add Models...")), BorderLayout.NORTH);
        add(Widgets.scrolling(list), BorderLayout.CENTER);
        setPreferredSize(new Dimension());
        editor.workspace().onChange(this::refresh);
    }

    private void addModels() {
        List<Path> files = editor.dialogs().filesToOpen("Add models", true, "Models", "glb", "gltf", "obj");
        if (files.isEmpty()) {
            return;
        }
        Workspace workspace = editor.workspace();
        ModelLibrary library = workspace.preview().models();
        // Reading and fitting first keeps that work off the Swing thread, and a bad file out of the map.
        editor.jobs()
                .run(
                        "Reading models",
                        () -> files.stream()
                                .map(file -> library.variant(file, ModelSettings.DEFAULTS))
                                .toList(),
                        unused -> {
                            workspace.document().apply("Add models", map -> ModelImport.add(map, files));
                            Path first = files.get(0).toAbsolutePath().normalize();
                            workspace.map().models().stream()
                                    .filter(model -> model.file().equals(first))
                                    .forEach(this::choose);
                        });
    }

    private void choose(MapModel model) {
        editor.workspace().choices().chooseModels(List.of(model.id()));
        editor.driver().select(editor.tools().first(PlaceTool.class));
    }

    private void refresh() {
        if (!editor.workspace().map().models().equals(models)) {
            models = editor.workspace().map().models();
            list.setListData(models.toArray(MapModel[]::new));
        }
        list.setSelectedValue(editor.workspace().choices().model(), true);
    }
}
