package dev.brume.editor.ui.inspect;

import dev.brume.editor.inspect.Blocking;
import dev.brume.editor.inspect.Records;
import dev.brume.editor.ui.form.ChoiceField;
import dev.brume.editor.ui.form.Field;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.ui.models.LiveAssets;
import dev.brume.editor.ui.models.ModelUse;
import dev.brume.pipeline.map.FootprintShape;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.model.ModelVariant;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A row for each of a model's settings. One that is not chosen says what it works out to. */
final class SettingsRows<S> {
    /** With more subjects than this, an unchosen row does not say what it works out to. */
    private static final int MOST_WORKED_OUT = 200;

    private static final FootprintShape SECTION = new FootprintShape.Section(1);
    private static final Syntax<Optional<Double>> SCALE =
            Syntax.between(0.0001, 1e6).orBlank();

    private final Form<S> form;
    private final boolean overriding;
    private final Function<S, ModelSettings> getter;
    private final BiFunction<S, ModelSettings, S> setter;
    private final List<Runnable> adapters = new ArrayList<>();
    private List<Case> cases = List.of();
    private boolean casesAreAll;

    /** What a subject's settings apply to; {@code beneath} are those that it falls back on. */
    record Context(Path file, ModelSettings beneath, Placement placement) {}

    /** Reads a setting, which is null when it is not chosen. */
    private interface Setting<V> {
        @Nullable
        V of(ModelSettings settings);
    }

    private record Case(MapSnapshot map, ModelSettings own, Context context, Optional<ModelVariant> variant) {
        /** Returns "yes" or "no" for what would hold if a setting were not chosen here, or nothing if that is unknown. */
        String without(String component, Function<Blocking, Boolean> aspect) {
            ModelSettings merged = context.beneath.overriddenBy(Records.with(own, component, null));
            return variant.map(fitted -> yesOrNo(aspect.apply(Blocking.of(map, fitted, merged, context.placement))))
                    .orElse("");
        }
    }

    /** Adds the rows to a form, for a model's own settings or, when {@code overriding}, for a prop's. */
    SettingsRows(
            Form<S> form,
            boolean overriding,
            Function<S, ModelSettings> getter,
            BiFunction<S, ModelSettings, S> setter) {
        this.form = form;
        this.overriding = overriding;
        this.getter = getter;
        this.setter = setter;
        addNumber("Model scale", "Multiplies each prop's own scale", SCALE, "scale", ModelSettings::scale, "1");
        addFlag(
                "Blocks sight",
                "Automatic: when it is taller than the map's eye height",
                "blocksSight",
                ModelSettings::blocksSight,
                "Automatic",
                each -> each.without("blocksSight", Blocking::sight));
        addFlag(
                "Solid",
                "Automatic: when it is taller than the map's step height, and not walkable",
                "solid",
                ModelSettings::solid,
                "Automatic",
                each -> each.without("solid", Blocking::solid));
        addFlag(
                "Walkable",
                "Makes the ground under it walkable, as a bridge does",
                "walkable",
                ModelSettings::walkable,
                "Default",
                each -> yesOrNo(each.context.beneath.walkable()));
        addFlag(
                "Switchable",
                "Lets the game turn it off, as when a tree is felled",
                "switchable",
                ModelSettings::switchable,
                "Default",
                each -> yesOrNo(each.context.beneath.switchable()));
        addShape(
                "Sight shape",
                "The outline that blocks sight. Automatic: cut at eye height",
                "sightShape",
                ModelSettings::sightShape);
        addShape(
                "Solid shape",
                "The outline that blocks movement. Automatic: cut at step height",
                "solidShape",
                ModelSettings::solidShape);
        addNodes("Leave out", "Nodes that are not drawn and block nothing", "omitNodes", ModelSettings::omitNodes);
        addNodes(
                "Door nodes",
                "Nodes that the game can turn off while the rest stays",
                "doorNodes",
                ModelSettings::doorNodes);
        addNumber(
                "Draw distance",
                "How far from the camera a game still draws it",
                Syntax.POSITIVE.orBlank(),
                "drawDistance",
                ModelSettings::drawDistance,
                "No limit");
    }

    /** Works out the hints for the subjects that are about to be shown. */
    void adaptTo(MapSnapshot map, LiveAssets assets, List<S> subjects, Function<S, Context> contextOf) {
        casesAreAll = subjects.size() <= MOST_WORKED_OUT;
        cases = subjects.stream()
                .limit(MOST_WORKED_OUT)
                .map(subject -> {
                    Context context = contextOf.apply(subject);
                    ModelSettings own = getter.apply(subject);
                    ModelUse use = ModelUse.of(context.file, context.beneath.overriddenBy(own));
                    return new Case(map, own, context, assets.variant(use));
                })
                .toList();
        adapters.forEach(Runnable::run);
    }

    private void addNumber(
            String label,
            String help,
            Syntax<Optional<Double>> syntax,
            String component,
            Setting<Double> setting,
            String usual) {
        TypedField<Optional<Double>> field = new TypedField<>(syntax);
        add(form.row(label, help), label, field, component, setting);
        adapters.add(() -> field.hint(
                !overriding
                        ? usual
                        : unchosen("", each -> {
                            Double beneath = setting.of(each.context.beneath);
                            return beneath == null ? lower(usual) : Syntax.write(beneath);
                        })));
    }

    private void addFlag(
            String label,
            String help,
            String component,
            Setting<Boolean> setting,
            String word,
            Function<Case, String> outcome) {
        String[] text = {word};
        add(form.row(label, help), label, ChoiceField.triState(() -> text[0]), component, setting);
        adapters.add(() -> text[0] = unchosen(word, outcome));
    }

    private void addShape(String label, String help, String component, Setting<FootprintShape> setting) {
        List<Optional<FootprintShape>> shapes = new ArrayList<>(List.of(
                Optional.empty(),
                Optional.of(SECTION),
                Optional.of(new FootprintShape.Silhouette()),
                Optional.of(new FootprintShape.Box())));
        if (overriding) {
            shapes.add(1, Optional.of(new FootprintShape.Automatic()));
        }
        Function<Optional<FootprintShape>, String> title = shape -> shape.isEmpty() && overriding
                ? unchosen(
                        "",
                        each -> lower(nameOf(setting.of(each.context.beneath)).replace("Automatic", "Auto")))
                : nameOf(shape.orElse(null));
        Setting<FootprintShape> kind = settings -> {
            FootprintShape shape = setting.of(settings);
            return shape instanceof FootprintShape.Section ? SECTION : shape;
        };
        add(form.row(label, help), label, new ChoiceField<>(shapes, title), component, kind);
        Form<S>.Row cut = form.row("    at height", "World units above the prop's base")
                .field(
                        label + " height",
                        new TypedField<>(Syntax.between(-1e6, 1e6)),
                        subject -> setting.of(getter.apply(subject)) instanceof FootprintShape.Section section
                                ? section.height()
                                : 0.0,
                        (subject, height) -> with(subject, component, new FootprintShape.Section(height)));
        adapters.add(() -> cut.setVisible(cases.stream().allMatch(each -> SECTION.equals(kind.of(each.own)))));
    }

    private void addNodes(String label, String help, String component, Setting<List<String>> setting) {
        NodesField field = new NodesField(overriding);
        add(form.row(label, help), label, field, component, setting);
        adapters.add(() -> field.offer(
                cases.stream()
                        .flatMap(each -> each.variant.stream())
                        .distinct()
                        .map(ModelVariant::model)
                        .toList(),
                Objects.requireNonNullElse(setting.of(cases.get(0).context.beneath), List.of())));
    }

    private <V> void add(Form<S>.Row row, String name, Field<Optional<V>> field, String component, Setting<V> setting) {
        row.field(
                name,
                field,
                subject -> Optional.ofNullable(setting.of(getter.apply(subject))),
                (subject, value) -> with(subject, component, value.orElse(null)));
    }

    private S with(S subject, String component, @Nullable Object value) {
        return setter.apply(subject, Records.with(getter.apply(subject), component, value));
    }

    /** Returns the name for choosing nothing, with what that comes to if it is the same for every subject. */
    private String unchosen(String word, Function<Case, String> outcome) {
        List<String> outcomes =
                casesAreAll ? cases.stream().map(outcome).distinct().toList() : List.of();
        String name = overriding ? "As model" : word;
        return outcomes.size() == 1 && !outcomes.get(0).isEmpty() ? name + " (" + outcomes.get(0) + ")" : name;
    }

    private static String nameOf(@Nullable FootprintShape shape) {
        if (shape instanceof FootprintShape.Section) {
            return "Section";
        }
        return shape instanceof FootprintShape.Silhouette
                ? "Silhouette"
                : shape instanceof FootprintShape.Box ? "Box" : "Automatic";
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static String yesOrNo(@Nullable Boolean flag) {
        return Boolean.TRUE.equals(flag) ? "yes" : "no";
    }
}
