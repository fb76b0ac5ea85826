package dev.brume.editor.ui.models;

import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.model.ModelVariant;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** A model file with those of its settings that take time to follow, because they change its mesh. */
public record ModelUse(Path file, List<String> omitNodes, List<String> doorNodes) {
    public static ModelUse of(Path file, ModelSettings settings) {
        return new ModelUse(
                file,
                Objects.requireNonNullElse(settings.omitNodes(), List.of()),
                Objects.requireNonNullElse(settings.doorNodes(), List.of()));
    }

    ModelVariant in(ModelLibrary library) {
        return library.variant(
                file, new ModelSettings(null, omitNodes, doorNodes, null, null, null, null, null, null, null));
    }
}
