package dev.brume.editor.ui.layers;

import dev.brume.editor.map.FogPaint;
import dev.brume.editor.map.GreyImage;
import dev.brume.editor.map.Mask;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.SlowEdits;
import dev.brume.editor.ui.ToolCatalog;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.form.Prompt;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** What can be done to the fog layer that is being painted. */
final class FogCommands {
    final Command rename;
    final List<Command> forAreas;
    final List<Command> forPaint;
    private final Editor editor;
    private final Workspace workspace;

    FogCommands(Editor editor) {
        this.editor = editor;
        workspace = editor.workspace();
        rename = new Command("Rename Area...", this::renameArea)
                .when(this::isOnArea)
                .icon(MaterialDesignP.PENCIL_OUTLINE);
        forAreas = List.of(
                new Command("Add Area...", this::addArea).icon(MaterialDesignS.SHAPE_RECTANGLE_PLUS),
                rename,
                new Command(
                                "Delete Area",
                                () -> workspace.document().apply("Delete area", map -> FogPaint.delete(map, layer())))
                        .when(this::isOnArea)
                        .icon(MaterialDesignT.TRASH_CAN_OUTLINE));
        forPaint = List.of(
                new Command("Import Mask...", this::importMask).icon(MaterialDesignI.IMAGE_PLUS),
                new Command(
                                "Remove All Paint",
                                () -> workspace
                                        .document()
                                        .apply("Remove all paint", map -> FogPaint.removeAll(map, layer())))
                        .when(() -> workspace.choices().fogLayer() != null)
                        .icon(MaterialDesignB.BROOM));
        List<Command> all = new ArrayList<>();
        for (String layer : FogPaint.STANDARD) {
            all.add(new Command("Paint " + FogNames.title(layer), () -> {
                choose(layer);
                editor.docks().reveal(FogPanel.TITLE);
            }));
        }
        all.add(paintAs("Paint as Set", Paint.SET));
        all.add(paintAs("Paint as Clear", Paint.CLEAR));
        all.addAll(forAreas);
        all.addAll(forPaint);
        editor.commands().addSubmenu(Commands.Menu.MAP, "Fog Layers", all);
    }

    /** Makes the brushes paint on a layer, and picks up a brush if none is in hand. */
    void choose(String layer) {
        workspace.choices().chooseFogLayer(layer);
        List<ToolCatalog.Entry> brushes = editor.tools().group(ToolCatalog.Group.PAINT);
        ToolCatalog.Entry current = editor.tools().entryOf(editor.driver().tool());
        if (!brushes.contains(current)
                && !editor.tools().group(ToolCatalog.Group.AREA).contains(current)) {
            editor.driver().select(brushes.get(0).tool());
        }
    }

    private Command paintAs(String title, Paint paint) {
        return new Command(title, () -> workspace.choices().chooseFogPaint(paint))
                .checked(() -> workspace.choices().fogPaint() == paint);
    }

    private String layer() {
        return Objects.requireNonNullElse(workspace.choices().fogLayer(), FogLayers.OPAQUE);
    }

    private boolean isOnArea() {
        return FogPaint.isArea(layer());
    }

    private void addArea() {
        int number = 1;
        while (workspace.map().painted().containsKey(FogLayers.AREA_PREFIX + "area " + number)) {
            number++;
        }
        nameArea("Add Area", "Add", "area " + number, FogPaint::addArea);
    }

    private void renameArea() {
        String old = layer();
        nameArea("Rename Area", "Rename", FogPaint.areaName(old), (map, layer) -> FogPaint.renameArea(map, old, layer));
    }

    private void nameArea(String title, String verb, String first, BiFunction<MapSnapshot, String, MapSnapshot> edit) {
        Prompt.forName(editor.dialogs(), title, verb, first, name -> {
                    // Trying the edit is what refuses a name that is taken.
                    var unused = edit.apply(workspace.map(), FogLayers.AREA_PREFIX + name);
                    return FogLayers.AREA_PREFIX + name;
                })
                .ifPresent(layer -> {
                    workspace.document().apply(verb + " area", map -> edit.apply(map, layer));
                    choose(layer);
                });
    }

    private void importMask() {
        for (Path file : editor.dialogs().filesToOpen("Import Mask", false, "PNG images", "png")) {
            editor.jobs().run("Reading " + file.getFileName(), () -> GreyImage.read(file), this::askHowToRead);
        }
    }

    private void askHowToRead(GreyImage image) {
        MapSnapshot map = workspace.map();
        Prompt prompt = new Prompt(editor.dialogs(), "Import Mask", "Import");
        Supplier<String> target = prompt.picked(
                "Layer",
                FogNames.paintable(map),
                layer(),
                layer -> (FogPaint.isArea(layer) ? "Area: " : "") + FogNames.title(layer));
        Supplier<Mask.Marks> marks =
                prompt.picked("Paint as set", List.of(Mask.Marks.values()), Mask.Marks.LIGHT, rule -> switch (rule) {
                    case LIGHT -> "Light pixels";
                    case DARK -> "Dark pixels";
                    case ANY -> "Pixels of any colour";
                });
        Supplier<Paint> rest = prompt.picked(
                "The rest",
                List.of(Paint.NONE, Paint.CLEAR),
                Paint.NONE,
                paint -> paint == Paint.NONE ? "Leave unpainted" : "Paint as clear");
        String reading =
                image.width() + " × " + image.height() + " pixels are stretched over " + map.cellsWide() + " × "
                        + map.cellsHigh()
                        + " cells, and each cell takes the pixel under its centre. Light is 50% grey or more. A pixel that is"
                        + " over half transparent is never set. The layer's old paint is replaced.";
        prompt.ask(() -> new Mask(image, marks.get(), rest.get()), mask -> reading)
                .ifPresent(mask -> {
                    String layer = target.get();
                    SlowEdits.apply(editor, "Import mask", now -> mask.applyTo(now, layer), () -> choose(layer));
                });
    }
}
