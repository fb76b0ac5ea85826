package dev.brume.editor.inspect;

import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.PropSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Edits of a map's models. Each returns the very same map if it changes nothing. */
public final class ModelEdits {
    private ModelEdits() {}

    /** Changes the models with some ids. */
    public static MapSnapshot change(MapSnapshot map, Collection<String> ids, UnaryOperator<MapModel> change) {
        List<MapModel> models = map.models().stream()
                .map(model -> ids.contains(model.id()) ? change.apply(model) : model)
                .toList();
        return models.equals(map.models()) ? map : map.withModels(models);
    }

    /** Removes the models with some ids, and their props. */
    public static MapSnapshot remove(MapSnapshot map, Set<String> ids) {
        List<MapModel> kept =
                map.models().stream().filter(model -> !ids.contains(model.id())).toList();
        if (kept.size() == map.models().size()) {
            return map;
        }
        PropSet.Builder props = map.props().edit();
        map.props().forEach(prop -> {
            if (ids.contains(prop.model())) {
                props.remove(prop);
            }
        });
        return map.withProps(props.build()).withModels(kept);
    }
}
