package dev.brume.editor.ui.layers;

import dev.brume.editor.layer.LayerContents;
import dev.brume.editor.layer.LayerTree;
import dev.brume.editor.layer.LayerTree.Place;
import dev.brume.editor.layer.Layers;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.SlowEdits;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.form.Prompt;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** What can be done to the chosen layer. */
final class LayerCommands {
    final List<Command> adding;
    final List<Command> changing;
    final Command rename;
    final List<Command> all = new ArrayList<>();
    private final Editor editor;
    private final ChosenLayer chosen;
    /** Kept, as every command asks for it on every move of the mouse. */
    private @Nullable Layer layer;

    private @Nullable Place above;
    private @Nullable Place below;

    LayerCommands(Editor editor, ChosenLayer chosen) {
        this.editor = editor;
        this.chosen = chosen;
        adding = List.of(
                new Command("Add Tile Layer", () -> add(Layer.Kind.TILES, "Tiles")).icon(MaterialDesignL.LAYERS_PLUS),
                new Command("Add Object Layer", () -> add(Layer.Kind.OBJECTS, "Objects"))
                        .icon(MaterialDesignS.SHAPE_PLUS),
                new Command("Add Layer Group", () -> add(Layer.Kind.GROUP, "Group"))
                        .icon(MaterialDesignF.FOLDER_PLUS_OUTLINE));
        rename = onLayer("Rename Layer...", this::rename).icon(MaterialDesignP.PENCIL_OUTLINE);
        changing = List.of(
                onLayer("Raise Layer", it -> move(it.id(), above))
                        .when(() -> above != null)
                        .icon(MaterialDesignA.ARROW_UP),
                onLayer("Lower Layer", it -> move(it.id(), below))
                        .when(() -> below != null)
                        .icon(MaterialDesignA.ARROW_DOWN),
                onLayer("Duplicate Layer", this::duplicate).icon(MaterialDesignC.CONTENT_DUPLICATE),
                rename,
                onLayer("Delete Layer", this::delete).icon(MaterialDesignT.TRASH_CAN_OUTLINE));
        all.addAll(adding);
        all.addAll(changing);
        all.add(onLayer("Show Layer", this::toggleVisible)
                .checked(() -> layer != null && layer.style().visible()));
        all.add(onLayer("Lock Layer", this::toggleLock).checked(() -> layer != null && layer.locked()));
        editor.commands().addSubmenu(Commands.Menu.MAP, "Layers", all);
    }

    /** Takes note of another chosen layer, or another tree. */
    void follow(@Nullable Layer next) {
        MapSnapshot map = editor.workspace().map();
        layer = next;
        above = next == null ? null : LayerTree.step(map, next.id(), true);
        below = next == null ? null : LayerTree.step(map, next.id(), false);
    }

    void toggleVisible(Layer target) {
        boolean visible = !target.style().visible();
        change(visible ? "Show layer" : "Hide layer", target, it -> Layers.withVisible(it, visible));
    }

    void toggleLock(Layer target) {
        boolean locked = !target.locked();
        change(locked ? "Lock layer" : "Unlock layer", target, it -> Layers.withLock(it, locked));
    }

    void move(String id, @Nullable Place place) {
        if (place != null) {
            editor.workspace().document().apply("Move layer", map -> LayerTree.move(map, id, place));
            chosen.choose(id);
        }
    }

    private Command onLayer(String title, Consumer<Layer> action) {
        return new Command(title, () -> {
                    if (layer != null) {
                        action.accept(layer);
                    }
                })
                .when(() -> layer != null);
    }

    private void add(Layer.Kind kind, String name) {
        Layer added =
                Layers.create(kind, LayerContents.unusedName(editor.workspace().map(), name));
        boolean inside = layer != null && layer.kind() == Layer.Kind.GROUP && kind != Layer.Kind.GROUP;
        Place place =
                layer == null ? null : new Place(layer.id(), inside ? LayerTree.Side.INSIDE : LayerTree.Side.ABOVE);
        editor.workspace().document().apply("Add layer", map -> LayerTree.add(map, added, place));
        chosen.choose(added.id());
    }

    private void rename(Layer target) {
        Prompt.forName(editor.dialogs(), "Rename Layer", "Rename", target.name(), name -> name)
                .ifPresent(name -> change("Rename layer", target, it -> Layers.withName(it, name)));
    }

    private void duplicate(Layer target) {
        String copyId = Ids.next();
        SlowEdits.apply(
                editor,
                "Duplicate layer",
                map -> LayerContents.duplicate(map, target.id(), copyId),
                () -> chosen.choose(copyId));
    }

    private void delete(Layer target) {
        SlowEdits.apply(
                editor,
                "Delete layer",
                map -> LayerContents.delete(map, target.id()),
                () -> editor.jobs().report("Deleted \"" + target.name() + "\" with all that it held"));
    }

    private void change(String title, Layer target, UnaryOperator<Layer> change) {
        editor.workspace().document().apply(title, map -> LayerTree.change(map, target.id(), change));
    }
}
