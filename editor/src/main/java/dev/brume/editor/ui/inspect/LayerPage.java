package dev.brume.editor.ui.inspect;

import static dev.brume.editor.inspect.Records.setter;

import dev.brume.editor.layer.LayerTree;
import dev.brume.editor.layer.Layers;
import dev.brume.editor.ui.form.ColorField;
import dev.brume.editor.ui.form.FlagField;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Layer;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** One layer of the tree. */
final class LayerPage extends Page<Layer> {
    private static final Syntax<Double> MODEST = Syntax.between(-1e6, 1e6);

    LayerPage(Workspace workspace) {
        super(workspace);
        form.row("Name", "What the Layers panel and the game call it")
                .field(new TypedField<>(Syntax.NAME), Layer::name, Layers::withName);
        form.row("Type", "Your own class for it")
                .field(new TypedField<>(Syntax.TEXT), Layer::type, setter(Layer.class, "type"));
        form.row("", "A hidden layer is not drawn, and no tool changes a locked one")
                .field(
                        "Visible",
                        new FlagField("Visible"),
                        layer -> layer.style().visible(),
                        Layers::withVisible)
                .field("Locked", new FlagField("Locked"), Layer::locked, Layers::withLock);
        form.row("Opacity", "From 0 for invisible to 1")
                .field(
                        new TypedField<>(Syntax.between(0, 1)),
                        layer -> layer.style().opacity(),
                        Layers::withOpacity);
        form.row("Tint", "Multiplies its colours; white leaves them as they are")
                .field(new ColorField(), layer -> layer.style().tint(), style("tint"));
        Form<Layer>.Row offset = form.row("Offset", "Pixels by which it is drawn to the right and lower");
        addNumber(offset, "Offset", "X", Layer.Style::offsetX, "offsetX");
        addNumber(offset, "Offset", "Y", Layer.Style::offsetY, "offsetY");
        Form<Layer>.Row parallax =
                form.row("Parallax", "For a game that scrolls layers apart; 1 moves with the camera");
        addNumber(parallax, "Parallax", "X", Layer.Style::parallaxX, "parallaxX");
        addNumber(parallax, "Parallax", "Y", Layer.Style::parallaxY, "parallaxY");
        addProperties(Layer::properties, setter(Layer.class, "properties"));
    }

    @Override
    void apply(String title, List<Layer> shown, UnaryOperator<Layer> change) {
        workspace
                .document()
                .apply(title, map -> LayerTree.change(map, shown.get(0).id(), change));
    }

    private static void addNumber(
            Form<Layer>.Row row, String name, String axis, ToDoubleFunction<Layer.Style> getter, String component) {
        row.field(
                name + " " + axis,
                new TypedField<>(MODEST).prefix(axis),
                layer -> getter.applyAsDouble(layer.style()),
                style(component));
    }

    private static <V> BiFunction<Layer, V, Layer> style(String component) {
        return within(Layer::style, Layers::withStyle, setter(Layer.Style.class, component));
    }
}
