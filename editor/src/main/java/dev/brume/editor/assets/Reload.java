package dev.brume.editor.assets;

import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Files that were read again in the background, ready to be shown. */
public final class Reload {
    final ModelLibrary fresh = new ModelLibrary();
    final Set<Path> models = new LinkedHashSet<>();
    final Map<Path, byte[]> images = new HashMap<>();
    final Map<ByteBuffer, BufferedImage> decoded = new HashMap<>();
    final Map<Path, Dimension> sizes = new HashMap<>();
    final Set<Path> changed = new LinkedHashSet<>();
    Map<Path, String> problems = Map.of();

    Reload() {}

    /** Returns the models and images that now look different. */
    public Set<Path> changed() {
        return Set.copyOf(changed);
    }

    /** Returns, for every model and image of the map that cannot be read, one line that says why. */
    public Map<Path, String> problems() {
        return problems;
    }

    /** Shows the files. That is no undo step, unless an image has another size, which the map must then record. */
    public void applyTo(Workspace workspace) {
        if (models.isEmpty() && images.isEmpty()) {
            return;
        }
        models.forEach(file -> workspace.preview().models().adopt(file, fresh));
        workspace.preview().pictures().offer(decoded);
        workspace.preview().reload(models, images);
        MapSnapshot resized = MapImages.resized(workspace.map(), sizes);
        workspace.document().apply("Follow an image's new size", map -> resized);
        workspace.changed();
    }
}
