package dev.brume.editor.ui.layers;

import dev.brume.editor.layer.LayerTree;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Layer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.Icon;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The tree of a map's layers, top layer first. */
public final class LayersPanel extends JPanel {
    private final Workspace workspace;
    private final ChosenLayer chosen;
    private final LayerCommands commands;
    private final LayerList list;
    private final OpacitySlider opacity;
    private final Note empty = Note.quiet("");
    private final Set<String> folded = new HashSet<>();
    private final Map<Ikon, Icon> icons = new HashMap<>();
    private @Nullable Shown shown;

    /** All that the rows depend on. An unchanged tree is the same object, so two are quick to compare. */
    private record Shown(List<Layer> tree, String chosenId, String paintedId) {}

    /** Builds the panel, and adds its commands to the Map menu. */
    public LayersPanel(Editor editor) {
        super(new MigLayout("insets 0, gap 0, wrap 1, fill, hidemode 3", "[0:0, fill]"));
        workspace = editor.workspace();
        chosen = new ChosenLayer(workspace);
        commands = new LayerCommands(editor, chosen);
        list = new LayerList(workspace, chosen, commands);
        opacity = new OpacitySlider(workspace);
        opacity.setBorder(Widgets.rule(1, 0, 0, 0));
        JPanel buttons = new JPanel(new MigLayout("insets 3 5 3 5, gap 2, fillx", "[][][]push[][][][][]"));
        commands.adding.forEach(command -> buttons.add(RowList.button(editor.commands(), command)));
        commands.changing.forEach(command -> buttons.add(RowList.button(editor.commands(), command)));
        add(buttons);
        add(empty, "gap 10 10 6 0");
        add(Widgets.scrolling(list), "h 0:0, pushy, growy");
        add(opacity);
        workspace.onChange(this::refresh);
    }

    private void refresh() {
        Layer layer = chosen.get();
        Shown now = new Shown(
                workspace.map().layers(),
                layer == null ? "" : layer.id(),
                workspace.choices().fogLayer() == null ? chosen.paintedId() : "");
        if (!now.equals(shown)) {
            shown = now;
            LayerTree.all(now.tree())
                    .filter(group -> LayerTree.all(group.children())
                            .anyMatch(inner -> inner.id().equals(now.chosenId())))
                    .forEach(group -> folded.remove(group.id()));
            commands.follow(layer);
            opacity.show(layer);
            empty.say(layer == null ? "This map has no layers. Add a tile layer to paint on." : "");
            showRows(now);
            // The commands were refreshed before they knew of this change.
            workspace.changed();
        }
    }

    private void showRows(Shown state) {
        List<Row> rows = new ArrayList<>();
        addRows(rows, state, state.tree(), 0, false);
        list.showRows(rows);
    }

    private void addRows(List<Row> rows, Shown state, List<Layer> layers, int depth, boolean groupHidden) {
        for (int i = layers.size() - 1; i >= 0; i--) {
            Layer layer = layers.get(i);
            boolean visible = layer.style().visible();
            List<Row.Spot> trailing = new ArrayList<>();
            if (layer.id().equals(state.paintedId())) {
                trailing.add(new Row.Spot(icon(MaterialDesignB.BRUSH), false, "Brushes paint on this layer", null));
            }
            trailing.add(new Row.Spot(
                    icon(layer.locked() ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE),
                    !layer.locked(),
                    layer.locked() ? "Unlock" : "Lock",
                    () -> commands.toggleLock(layer)));
            trailing.add(list.eye(visible, visible ? "Hide" : "Show", () -> commands.toggleVisible(layer)));
            rows.add(new Row(
                    layer.id(),
                    depth,
                    List.of(kindOf(layer, state)),
                    layer.name(),
                    "",
                    trailing,
                    layer.id().equals(state.chosenId()),
                    groupHidden || !visible));
            if (!folded.contains(layer.id())) {
                addRows(rows, state, layer.children(), depth + 1, groupHidden || !visible);
            }
        }
    }

    private Row.Spot kindOf(Layer layer, Shown state) {
        boolean shut = folded.contains(layer.id());
        return switch (layer.kind()) {
            case TILES -> new Row.Spot(icon(MaterialDesignV.VIEW_GRID_OUTLINE), false, "Tile layer", null);
            case OBJECTS -> new Row.Spot(icon(MaterialDesignS.SHAPE_OUTLINE), false, "Object layer", null);
            case IMAGE -> new Row.Spot(icon(MaterialDesignI.IMAGE_OUTLINE), false, "Image layer", null);
            case GROUP ->
                new Row.Spot(
                        icon(shut ? MaterialDesignF.FOLDER : MaterialDesignF.FOLDER_OPEN_OUTLINE),
                        false,
                        shut ? "Unfold" : "Fold",
                        () -> {
                            if (!folded.remove(layer.id())) {
                                folded.add(layer.id());
                            }
                            showRows(state);
                            chosen.choose(layer.id());
                        });
        };
    }

    private Icon icon(Ikon glyph) {
        return icons.computeIfAbsent(glyph, unused -> new ThemedIcon(glyph, 16));
    }
}
