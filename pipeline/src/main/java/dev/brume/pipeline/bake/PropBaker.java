package dev.brume.pipeline.bake;

import dev.brume.formats.FormatException;
import dev.brume.formats.level.ModelInfo;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.model.Model;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.model.ModelPart;
import dev.brume.pipeline.model.ModelVariant;
import dev.brume.runtime.terrain.Ground;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bakes a map's props, in parallel, with one {@link Recipe} for each model and settings that they use. */
final class PropBaker {
    /** Props are baked this many at a time, so that a million of them are never all held as objects. */
    private static final int BATCH = 16_384;

    private static final int FEWEST_IN_PARALLEL = 512;
    private static final double LARGEST_SCALE = 1e9;

    private final MapSnapshot first;
    private final ModelLibrary library;
    private final ModelTable table;
    private final boolean placeholders;
    private final Map<Use, Recipe> recipes = new LinkedHashMap<>();
    private final Set<Path> inputs = new LinkedHashSet<>();
    private List<MapModel> modelList = List.of();
    private Map<String, MapModel> models = Map.of();

    /** A model with a prop's own settings for it. Hashing skips the settings that almost every prop has. */
    private record Use(String model, ModelSettings overrides) {
        static Use of(Prop prop) {
            return new Use(prop.model(), prop.details().overrides());
        }

        @Override
        public int hashCode() {
            return model.hashCode() + (overrides.equals(ModelSettings.DEFAULTS) ? 0 : overrides.hashCode());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Use use && model.equals(use.model) && overrides.equals(use.overrides);
        }
    }

    /** What the slow work on a model gave: {@code infos} has an entry for each part of the variant. */
    private record Fitted(
            ModelSettings settings,
            ModelVariant variant,
            List<ModelInfo> infos,
            @Nullable FormatException failure) {}

    /**
     * Starts with the models of {@code map}, whose layout and settings hold from here on.
     *
     * @param placeholders whether a model that cannot be read is a placeholder and a warning, rather than an error
     */
    PropBaker(MapSnapshot map, ModelLibrary library, ModelTable table, boolean placeholders) {
        this.first = map;
        this.library = library;
        this.table = table;
        this.placeholders = placeholders;
        useModels(map.models());
    }

    /** Returns the ids of the models that have been baked with, and are other or missing in {@code next}. */
    Set<String> changedModels(List<MapModel> next) {
        Set<String> changed = new HashSet<>();
        if (!next.equals(modelList)) {
            Map<String, MapModel> nextById = byId(next);
            for (Use use : recipes.keySet()) {
                if (!Objects.equals(models.get(use.model), nextById.get(use.model))) {
                    changed.add(use.model);
                }
            }
        }
        return changed;
    }

    /** Bakes with other models from here on. */
    void useModels(List<MapModel> next) {
        if (!next.equals(modelList)) {
            forget(changedModels(next));
            modelList = next;
            models = byId(next);
        }
    }

    /** Asks the library again for the models with these ids, when they are next baked. */
    void forget(Set<String> modelIds) {
        recipes.keySet().removeIf(use -> modelIds.contains(use.model));
    }

    /** Hands the pieces of each prop to {@code sink}, in order, on this thread. */
    void bake(List<Prop> props, Ground ground, Consumer<BakedProp> sink) {
        prepare(props);
        for (int from = 0; from < props.size(); from += BATCH) {
            List<Prop> batch = props.subList(from, Math.min(props.size(), from + BATCH));
            Stream<Prop> stream = batch.size() < FEWEST_IN_PARALLEL ? batch.stream() : batch.parallelStream();
            stream.map(prop -> Objects.requireNonNull(recipes.get(Use.of(prop))).bake(prop, ground))
                    .toList()
                    .forEach(pieces -> pieces.forEach(sink));
        }
    }

    List<String> warnings() {
        return recipes.values().stream()
                .flatMap(recipe -> recipe.warnings().stream())
                .distinct()
                .toList();
    }

    /** Returns every file that the models asked for, whether or not it exists. */
    Set<Path> inputs() {
        return inputs;
    }

    private void prepare(List<Prop> props) {
        Set<Use> unknown = new LinkedHashSet<>();
        for (Prop prop : props) {
            Use use = Use.of(prop);
            if (!recipes.containsKey(use)) {
                unknown.add(use);
            }
        }
        if (unknown.isEmpty()) {
            return;
        }
        List<Use> uses = new ArrayList<>(unknown);
        List<Fitted> fitted = uses.parallelStream().map(this::fit).toList();
        for (int i = 0; i < uses.size(); i++) {
            recipes.put(uses.get(i), recipeOf(fitted.get(i)));
        }
    }

    /** Runs on any thread, so it returns a failure: the one that is reported must not depend on timing. */
    private Fitted fit(Use use) {
        MapModel model = models.get(use.model);
        try {
            if (model == null) {
                throw new FormatException(
                        "model \"" + use.model + "\"", "a prop uses it, but the map does not list it");
            }
            ModelSettings settings = model.settings().overriddenBy(use.overrides);
            if (scaleOf(settings) > LARGEST_SCALE) {
                throw new FormatException("model \"" + model.name() + "\"", "its scale must be at most a billion");
            }
            ModelVariant variant = library.variant(model.file(), settings);
            return new Fitted(settings, variant, export(model.name(), variant.model(), variant, settings), null);
        } catch (FormatException e) {
            ModelVariant box = ModelLibrary.placeholder();
            String name = model == null ? use.model : model.name();
            return new Fitted(ModelSettings.DEFAULTS, box, export(name, null, box, ModelSettings.DEFAULTS), e);
        }
    }

    private List<ModelInfo> export(String name, @Nullable Model source, ModelVariant variant, ModelSettings settings) {
        double drawDistance = Objects.requireNonNullElse(settings.drawDistance(), Double.POSITIVE_INFINITY);
        return variant.parts().stream()
                .map(part -> table.export(name, source, part, drawDistance))
                .toList();
    }

    private Recipe recipeOf(Fitted fitted) {
        List<String> warnings = fitted.variant.warnings();
        if (fitted.failure == null) {
            inputs.addAll(fitted.variant.model().files());
            inputs.addAll(fitted.variant.model().missingFiles());
        } else if (placeholders) {
            warnings = List.of(fitted.failure.getMessage() + "; a box stands in for it");
        } else {
            throw fitted.failure;
        }
        // A game switches a prop by its id, so a frame stays: otherwise it would go whenever its door opened.
        boolean switchedWhole =
                fitted.variant.parts().size() == 1 && Objects.requireNonNullElse(fitted.settings.switchable(), false);
        List<Recipe.Piece> pieces = new ArrayList<>();
        for (ModelPart part : fitted.variant.parts()) {
            pieces.add(new Recipe.Piece(
                    table.numberOf(fitted.infos.get(pieces.size()), part),
                    part,
                    part.footprinter(fitted.settings, first.settings(), first.cellsWide(), first.cellsHigh()),
                    part.isDoor() || switchedWhole));
        }
        return new Recipe(scaleOf(fitted.settings), pieces, warnings);
    }

    private static double scaleOf(ModelSettings settings) {
        return Objects.requireNonNullElse(settings.scale(), 1.0);
    }

    private static Map<String, MapModel> byId(List<MapModel> models) {
        Map<String, MapModel> byId = new HashMap<>();
        models.forEach(model -> byId.put(model.id(), model));
        return byId;
    }
}
