package dev.brume.editor.ui.inspect;

import static dev.brume.editor.inspect.Records.setter;

import dev.brume.editor.inspect.ModelEdits;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.ui.models.LiveAssets;
import dev.brume.editor.ui.models.ModelCommands;
import dev.brume.editor.ui.models.ModelUse;
import dev.brume.formats.volume.Aabb;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.model.ModelVariant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Models of the palette: their files, and the settings that their props start from. */
final class ModelsPage extends Page<MapModel> {
    private static final Placement UPRIGHT = Placement.onGround(0, 0, 0, 1);

    private final LiveAssets assets;
    private final Note facts = Note.quiet("");
    private final Note problems = Note.problem();
    private final List<Form<MapModel>.Row> rowsOfOne;
    private final SettingsRows<MapModel> settings;

    ModelsPage(Editor editor, LiveAssets assets) {
        super(editor.workspace());
        this.assets = assets;
        rowsOfOne = List.of(
                form.row("Name", "What the palette and the level call it")
                        .field(new TypedField<>(Syntax.NAME), MapModel::name, setter(MapModel.class, "name")),
                form.row("File", "Where it is read from; it reloads when that changes")
                        .text(model -> String.valueOf(model.file().getFileName()))
                        .extra(editor.commands().button(ModelCommands.RELINK)));
        form.add(facts);
        form.add(problems);
        settings = new SettingsRows<>(form, false, MapModel::settings, setter(MapModel.class, "settings"));
    }

    @Override
    void adaptTo(List<MapModel> models) {
        rowsOfOne.forEach(row -> row.setVisible(models.size() == 1));
        MapModel first = models.get(0);
        Optional<ModelVariant> variant = models.size() == 1 ? assets.variant(useOf(first)) : Optional.empty();
        facts.say(variant.map(fitted -> describe(fitted, first.settings())).orElse(""));
        problems.say(Objects.requireNonNullElse(
                assets.problems().get(first.file()),
                variant.map(fitted -> String.join("\n", fitted.warnings())).orElse("")));
        settings.adaptTo(
                workspace.map(),
                assets,
                models,
                model -> new SettingsRows.Context(model.file(), ModelSettings.DEFAULTS, UPRIGHT));
    }

    @Override
    void apply(String title, List<MapModel> shown, UnaryOperator<MapModel> change) {
        Set<String> ids = shown.stream().map(MapModel::id).collect(Collectors.toSet());
        Set<ModelUse> uses = shown.stream()
                .filter(model -> !useOf(change.apply(model)).equals(useOf(model)))
                .map(model -> useOf(change.apply(model)))
                .collect(Collectors.toSet());
        assets.afterFitting(uses, () -> workspace.document().apply(title, map -> ModelEdits.change(map, ids, change)));
    }

    private static ModelUse useOf(MapModel model) {
        return ModelUse.of(model.file(), model.settings());
    }

    private static String describe(ModelVariant variant, ModelSettings settings) {
        double scale = Objects.requireNonNullElse(settings.scale(), 1.0);
        int triangles = variant.parts().stream()
                .mapToInt(part -> part.mesh().triangleCount())
                .sum();
        return String.format(
                Locale.ROOT,
                "%.2f wide, %.2f high, %.2f deep\n%s",
                scale * extent(variant, box -> box.min().x(), box -> box.max().x()),
                scale * extent(variant, box -> box.min().y(), box -> box.max().y()),
                scale * extent(variant, box -> box.min().z(), box -> box.max().z()),
                ModelCommands.counted(triangles, "triangle"));
    }

    private static double extent(ModelVariant variant, ToDoubleFunction<Aabb> min, ToDoubleFunction<Aabb> max) {
        List<Aabb> boxes =
                variant.parts().stream().map(part -> part.volumes().aabb()).toList();
        return boxes.stream().mapToDouble(max).max().orElse(0)
                - boxes.stream().mapToDouble(min).min().orElse(0);
    }
}
