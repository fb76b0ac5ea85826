package dev.brume.editor.tool.prop;

import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Adds model files to a map's palette. */
public final class ModelImport {
    private ModelImport() {}

    /** Returns the map with a model for each file that it does not have yet. */
    public static MapSnapshot add(MapSnapshot map, List<Path> files) {
        List<MapModel> models = new ArrayList<>(map.models());
        for (Path file : files) {
            Path absolute = file.toAbsolutePath().normalize();
            if (models.stream().noneMatch(model -> model.file().equals(absolute))) {
                String name = String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.(gltf|glb|obj))+$", "");
                models.add(new MapModel(Ids.next(), name, absolute, ModelSettings.DEFAULTS));
            }
        }
        return models.size() == map.models().size() ? map : map.withModels(models);
    }
}
