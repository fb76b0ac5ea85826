package dev.brume.editor.ui.inspect;

import static dev.brume.editor.inspect.Records.setter;

import dev.brume.editor.tool.object.Change;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Markers;
import dev.brume.editor.tool.object.Twins;
import dev.brume.editor.ui.form.FlagField;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.joml.Vector2d;

/** The selected markers. */
final class MarkersPage extends Page<Marker> {
    private static final double LARGEST = 1e9;

    private final Form<Marker>.Row layerRow;
    private final Form<Marker>.Row sizeRow;
    private final Form<Marker>.Row textRow;

    MarkersPage(Workspace workspace) {
        super(workspace);
        form.row("Name", "What the game and the outliner call it")
                .field(new TypedField<>(Syntax.TEXT), Marker::name, setter(Marker.class, "name"));
        form.row("Type", "Your own class for it, such as spawn or trigger")
                .field(new TypedField<>(Syntax.TEXT), Marker::type, setter(Marker.class, "type"));
        layerRow = form.row("Layer", "The object layer that it is on")
                .field(objectLayerField(), Marker::layer, setter(Marker.class, "layer"));
        Form<Marker>.Row position =
                form.row("Position", "Of the point, or of the shape's top left before it is turned");
        Adjustment.addField(position, "Position X", "X", Marker::x, number("x", -LARGEST));
        Adjustment.addField(position, "Position Z", "Z", Marker::z, number("z", -LARGEST));
        sizeRow = form.row("Size", "Its width and depth, in world units");
        Adjustment.addField(sizeRow, "Width", "W", Marker::width, number("width", 0));
        Adjustment.addField(sizeRow, "Depth", "D", Marker::depth, number("depth", 0));
        Adjustment.addField(
                form.row("Rotation", "Degrees clockwise, seen from above"),
                "Rotation",
                "",
                Marker::rotation,
                number("rotation", -LARGEST));
        textRow = form.row("Text", "What it says")
                .field(new TypedField<>(Syntax.TEXT), Marker::text, setter(Marker.class, "text"));
        form.row("", "Whether it is drawn; a hidden marker is still in the level")
                .field("Visible", new FlagField("Visible"), Marker::visible, setter(Marker.class, "visible"));
        addProperties(Marker::properties, setter(Marker.class, "properties"));
    }

    @Override
    void adaptTo(List<Marker> markers) {
        layerRow.setVisible(hasObjectLayers());
        sizeRow.setVisible(markers.stream().allMatch(Markers::isBoxed));
        textRow.setVisible(markers.stream().allMatch(marker -> marker.shape() == Marker.Shape.TEXT));
    }

    @Override
    void apply(String title, List<Marker> shown, UnaryOperator<Marker> change) {
        Set<String> ids = shown.stream().map(Marker::id).collect(Collectors.toSet());
        List<Marker> current = workspace.map().markers().stream()
                .filter(marker -> ids.contains(marker.id()))
                .toList();
        Twins.apply(workspace, title, new Items(List.of(), current), new Change(prop -> prop, change));
    }

    private static BiFunction<Marker, Double, Marker> number(String component, double least) {
        BiFunction<Marker, Double, Marker> setter = setter(Marker.class, component);
        return (marker, value) -> {
            if (!(value >= least && value <= LARGEST)) {
                throw new IllegalArgumentException(
                        "Type a number from " + (least == 0 ? "0" : "minus a billion") + " to a billion.");
            }
            Marker next = setter.apply(marker, value);
            return Markers.placed(next, new Vector2d(next.x(), next.z()), next.rotation());
        };
    }
}
