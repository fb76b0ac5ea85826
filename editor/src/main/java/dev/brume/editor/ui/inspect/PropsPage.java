package dev.brume.editor.ui.inspect;

import static dev.brume.editor.inspect.Records.setter;

import dev.brume.editor.inspect.Records;
import dev.brume.editor.tool.object.Change;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Twins;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.form.ChoiceField;
import dev.brume.editor.ui.form.FlagField;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.ui.models.LiveAssets;
import dev.brume.editor.ui.models.ModelUse;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.awt.datatransfer.StringSelection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The selected props: where they stand, what they are, and where they depart from their models' settings. */
final class PropsPage extends Page<Prop> {
    private static final String ADJUSTING = " Type +=2 or *=2 to change each by the same amount.";

    private final LiveAssets assets;
    private final SettingsRows<Prop> overrides;
    private final Form<Prop>.Row layerRow;
    private final Map<String, MapModel> models = new LinkedHashMap<>();
    private final JButton copyId = Widgets.flat(new JButton(new ThemedIcon(MaterialDesignI.IDENTIFIER, 16)));
    private String firstId = "";
    private List<MapModel> indexed = List.of();
    private List<String> modelIds = List.of();

    PropsPage(Editor editor, LiveAssets assets) {
        super(editor.workspace());
        this.assets = assets;
        copyId.setToolTipText("Copy its id, for a reference to it");
        copyId.addActionListener(
                event -> getToolkit().getSystemClipboard().setContents(new StringSelection(firstId), null));
        form.labelWidth(58);
        form.row("Name", "What the game and the outliner call it")
                .field(new TypedField<>(Syntax.TEXT), prop -> prop.details().name(), detail("name"))
                .extra(copyId);
        form.row("Model", "What it shows")
                .field(
                        new ChoiceField<>(
                                () -> modelIds,
                                id -> models.containsKey(id) ? models.get(id).name() : id),
                        Prop::model,
                        setter(Prop.class, "model"));
        layerRow = form.row("Layer", "The object layer that it is on")
                .field(objectLayerField(), prop -> prop.details().layer(), detail("layer"));
        addPlacement();
        form.labelWidth(Form.LABEL_WIDTH);
        form.heading("Overrides of the model");
        overrides = new SettingsRows<>(form, true, prop -> prop.details().overrides(), detail("overrides"));
        addProperties(prop -> prop.details().properties(), detail("properties"));
    }

    private void addPlacement() {
        Form<Prop>.Row position = form.row(
                "Position", "Y is the offset above the ground when grounded, and else the height." + ADJUSTING);
        addNumber(position, "Position X", "X", Placement::x, "x");
        addNumber(position, "Position Y", "Y", Placement::y, "y");
        addNumber(position, "Position Z", "Z", Placement::z, "z");
        form.row("", "Whether it follows the ground when that is raised or lowered")
                .field(
                        "Grounded",
                        new FlagField("Grounded"),
                        prop -> prop.placement().grounded(),
                        this::grounded);
        Form<Prop>.Row rotation = form.row("Rotation", "Degrees about each axis; Y turns it on the spot." + ADJUSTING);
        addNumber(rotation, "Pitch", "X", Placement::pitch, "pitch");
        addNumber(rotation, "Turn", "Y", Placement::yaw, "yaw");
        addNumber(rotation, "Roll", "Z", Placement::roll, "roll");
        Form<Prop>.Row scale = form.row("Scale", "Along each of its own axes; below 0 mirrors it." + ADJUSTING);
        addNumber(scale, "Scale X", "X", Placement::scaleX, "scaleX");
        addNumber(scale, "Scale Y", "Y", Placement::scaleY, "scaleY");
        addNumber(scale, "Scale Z", "Z", Placement::scaleZ, "scaleZ");
        Adjustment.addField(
                form.row("Size", "The scale along Y; the other two follow in proportion." + ADJUSTING),
                "Size",
                "",
                prop -> prop.placement().scaleY(),
                PropsPage::resized);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A list that did not change is the very same object.
    void adaptTo(List<Prop> props) {
        if (workspace.map().models() != indexed) {
            indexed = workspace.map().models();
            models.clear();
            indexed.stream()
                    .sorted(Comparator.comparing(MapModel::name, String.CASE_INSENSITIVE_ORDER))
                    .forEach(model -> models.put(model.id(), model));
            modelIds = List.copyOf(models.keySet());
        }
        copyId.setVisible(props.size() == 1);
        firstId = Ids.toText(props.get(0).id());
        layerRow.setVisible(hasObjectLayers());
        overrides.adaptTo(workspace.map(), assets, props, prop -> {
            MapModel model = Objects.requireNonNull(models.get(prop.model()));
            return new SettingsRows.Context(model.file(), model.settings(), prop.placement());
        });
    }

    @Override
    void apply(String title, List<Prop> shown, UnaryOperator<Prop> change) {
        List<Prop> sample = shown.subList(0, Math.min(shown.size(), Form.MOST_ON_SWING_THREAD));
        Set<ModelUse> uses = usesOf(sample.stream().map(change));
        uses.removeAll(usesOf(sample.stream()));
        assets.afterFitting(
                uses,
                () -> Twins.apply(
                        workspace, title, new Items(current(shown), List.of()), new Change(change, marker -> marker)));
    }

    @SuppressWarnings("ReferenceEquality") // The selection keeps its list until a prop in it changes.
    private List<Prop> current(List<Prop> shown) {
        if (shown == workspace.selection().props()) {
            return shown;
        }
        return shown.stream()
                .flatMap(prop -> Stream.ofNullable(workspace
                        .map()
                        .props()
                        .find(prop.id(), prop.placement().x(), prop.placement().z())))
                .toList();
    }

    private Set<ModelUse> usesOf(Stream<Prop> props) {
        return props.flatMap(prop -> Stream.ofNullable(models.get(prop.model()))
                        .map(model -> ModelUse.of(
                                model.file(),
                                model.settings().overriddenBy(prop.details().overrides()))))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The prop stays where it is: only what its Y is counted from changes. */
    private Prop grounded(Prop prop, boolean grounded) {
        Placement at = prop.placement();
        if (at.grounded() == grounded) {
            return prop;
        }
        double ground = workspace.preview().level().ground().heightAt(at.x(), at.z());
        return prop.withPlacement(Records.with(
                Records.with(at, "grounded", grounded), "y", grounded ? at.y() - ground : at.y() + ground));
    }

    private static Prop resized(Prop prop, double scaleY) {
        Placement at = prop.placement();
        double factor = scaleY / at.scaleY();
        return prop.withPlacement(new Placement(
                at.x(),
                at.y(),
                at.z(),
                at.grounded(),
                at.yaw(),
                at.pitch(),
                at.roll(),
                factor * at.scaleX(),
                scaleY,
                factor * at.scaleZ()));
    }

    private static void addNumber(
            Form<Prop>.Row row, String name, String prefix, ToDoubleFunction<Placement> getter, String component) {
        Adjustment.addField(
                row,
                name,
                prefix,
                prop -> getter.applyAsDouble(prop.placement()),
                within(Prop::placement, Prop::withPlacement, setter(Placement.class, component)));
    }

    private static <V> BiFunction<Prop, V, Prop> detail(String component) {
        return within(Prop::details, setter(Prop.class, "details"), setter(Prop.Details.class, component));
    }
}
