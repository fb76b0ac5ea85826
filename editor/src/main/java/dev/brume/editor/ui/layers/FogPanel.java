package dev.brume.editor.ui.layers;

import com.formdev.flatlaf.FlatClientProperties;
import dev.brume.editor.map.FogPaint;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.view.CellOverlay;
import dev.brume.editor.view.LayerOverlay;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The fog layers that can be painted, with the switch between set and clear and a legend of the overlays. */
public final class FogPanel extends JPanel {
    /** The title of its tab. */
    public static final String TITLE = "Fog";

    private final Workspace workspace;
    private final RowList list;
    private final Note advice = Note.quiet("");
    private final Map<Integer, JLabel> legend = Map.of(
            CellOverlay.TINTED, Widgets.label("Comes from tiles, slopes or props"),
            CellOverlay.FILLED, Widgets.label("Painted as set"),
            CellOverlay.STRUCK, Widgets.label("Painted as clear"));
    private @Nullable MapSnapshot listed;
    private List<String> layers = List.of();
    private @Nullable Shown shown;

    /** All that the rows depend on. */
    private record Shown(
            List<String> layers,
            List<String> overlays,
            @Nullable String chosen) {}

    /** Builds the panel, and adds its commands to the Map menu. */
    public FogPanel(Editor editor) {
        super(new MigLayout("insets 0, gap 0, wrap 1, fill", "[0:0, fill]"));
        workspace = editor.workspace();
        FogCommands commands = new FogCommands(editor);
        list = new RowList(
                "Fog layers",
                42,
                commands::choose,
                commands.rename,
                Stream.concat(commands.forAreas.stream(), commands.forPaint.stream())
                        .toList());
        JPanel buttons = new JPanel(new MigLayout("insets 3 5 3 5, gap 2, fillx", "[][][]push[][]"));
        commands.forAreas.forEach(command -> buttons.add(RowList.button(editor.commands(), command)));
        commands.forPaint.forEach(command -> buttons.add(RowList.button(editor.commands(), command)));
        JPanel paintAs =
                new JPanel(new MigLayout("insets 8 10 6 10, gap 4, fillx", "[]8[grow, fill, sg][grow, fill, sg]"));
        paintAs.setBorder(Widgets.rule(0, 0, 1, 0));
        paintAs.add(Widgets.label("Paint as"));
        paintAs.add(paintButton(Paint.SET, "Set", "Painted cells are part of the layer, whatever lies there"));
        paintAs.add(paintButton(Paint.CLEAR, "Clear", "Painted cells are not part of the layer, whatever lies there"));
        JPanel footer = new JPanel(new MigLayout("insets 8 10 8 10, gap 4, wrap 1, fillx", "[0:0, fill]"));
        footer.setBorder(Widgets.rule(1, 0, 0, 0));
        legend.keySet().stream().sorted().forEach(style -> footer.add(legend.get(style)));
        footer.add(advice, "gaptop 4, h 34!");
        add(paintAs);
        add(buttons);
        add(Widgets.scrolling(list), "h 0:0, pushy, growy");
        add(footer);
        workspace.onChange(this::refresh);
    }

    private AbstractButton paintButton(Paint paint, String text, String tip) {
        AbstractButton button = new JToggleButton(text);
        button.setToolTipText(tip);
        button.setFocusable(false);
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "selectedBackground: $Button.default.background; selectedForeground: $Button.default.foreground");
        button.addActionListener(event -> workspace.choices().chooseFogPaint(paint));
        workspace.onChange(() -> button.setSelected(workspace.choices().fogPaint() == paint));
        return button;
    }

    @SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
    private void refresh() {
        if (workspace.map() != listed) {
            listed = workspace.map();
            layers = FogNames.paintable(listed);
        }
        Shown now = new Shown(layers, workspace.overlays(), workspace.choices().fogLayer());
        if (!now.equals(shown)) {
            shown = now;
            list.showRows(layers.stream().map(layer -> rowOf(layer, now)).toList());
            int color = LayerOverlay.colorOf(now.chosen() == null ? FogLayers.OPAQUE : now.chosen());
            legend.forEach((style, label) -> label.setIcon(new Swatch(color, style)));
            advice.say(
                    now.chosen() == null
                            ? "Click a layer to paint it with the brushes that paint tiles."
                            : "Erasing takes paint away. Pick a tile to paint tiles again.");
            // An area goes when it is deleted, when its making is undone, and with its map.
            now.overlays().stream()
                    .filter(layer -> FogPaint.isArea(layer) && !layers.contains(layer))
                    .forEach(this::hide);
        }
    }

    private Row rowOf(String layer, Shown state) {
        boolean seen = state.overlays().contains(layer);
        boolean chosen = layer.equals(state.chosen());
        Row.Spot color = new Row.Spot(
                new Swatch(LayerOverlay.colorOf(layer), CellOverlay.FILLED), false, "Its colour in the viewport", null);
        Row.Spot eye = seen
                ? list.eye(true, chosen ? "Hide, and stop painting it" : "Hide", () -> hide(layer))
                : list.eye(false, "Show over the map", () -> workspace.showOverlay(layer, true));
        return new Row(
                layer, 0, List.of(color), FogNames.title(layer), FogNames.meaning(layer), List.of(eye), chosen, false);
    }

    /** The layer that is being painted always shows, so hiding it sends the brushes back to tiles. */
    private void hide(String layer) {
        workspace.showOverlay(layer, false);
        if (layer.equals(workspace.choices().fogLayer())) {
            Layer tiles = workspace.choices().tileLayer();
            workspace.choices().chooseLayer(tiles == null ? "" : tiles.id());
        }
    }
}
