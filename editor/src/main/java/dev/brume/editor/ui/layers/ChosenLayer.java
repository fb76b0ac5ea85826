package dev.brume.editor.ui.layers;

import dev.brume.editor.layer.LayerTree;
import dev.brume.editor.workspace.Subject;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Layer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The layer, of any kind, that the layer commands act on. It follows the layer that brushes paint on. */
final class ChosenLayer {
    private final Workspace workspace;
    private String id = "";
    private String painted = "";

    ChosenLayer(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the layer, or null if the map has none. */
    @Nullable
    Layer get() {
        if (!paintedId().equals(painted)) {
            painted = paintedId();
            id = painted;
        }
        Layer layer = LayerTree.find(workspace.map(), id);
        if (layer == null) {
            layer = LayerTree.find(workspace.map(), painted);
        }
        List<Layer> layers = workspace.map().layers();
        return layer != null || layers.isEmpty() ? layer : layers.get(layers.size() - 1);
    }

    /** Shows a layer in the inspector and makes it the one that gets new tiles, or new props and markers. */
    void choose(String next) {
        Layer layer = LayerTree.find(workspace.map(), next);
        if (layer != null && layer.kind() == Layer.Kind.TILES) {
            workspace.choices().chooseLayer(next);
        } else if (layer != null && layer.kind() == Layer.Kind.OBJECTS) {
            workspace.choices().chooseObjectLayer(next);
        }
        painted = paintedId();
        id = next;
        workspace.inspect(new Subject.OneLayer(next));
    }

    /** Returns the id of the tile layer that brushes paint on, or nothing if there is none. */
    String paintedId() {
        Layer layer = workspace.choices().tileLayer();
        return layer == null ? "" : layer.id();
    }
}
