package dev.brume.editor.workspace;

import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is picked in the palettes. Undo can take away what was picked, so each falls back on the map's first. */
public final class Choices {
    private final Workspace workspace;
    private String layerId = "";
    private String modelId = "";
    private int tile;

    Choices(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the tile layer that brushes paint on, or null if the map has none. */
    public @Nullable Layer tileLayer() {
        List<Layer> layers = Layer.tileLayers(workspace.map().layers());
        return layers.stream()
                .filter(layer -> layer.id().equals(layerId))
                .findFirst()
                .orElse(layers.isEmpty() ? null : layers.get(0));
    }

    public void chooseLayer(String id) {
        layerId = id;
        workspace.changed();
    }

    /** Returns the tile that brushes paint, or 0 if the map has none. */
    public int tile() {
        MapSnapshot map = workspace.map();
        if (Tileset.holding(map.tilesets(), tile) != null) {
            return tile;
        }
        return map.tilesets().stream()
                .filter(tileset -> tileset.tileCount() > 0)
                .mapToInt(Tileset::firstTile)
                .findFirst()
                .orElse(0);
    }

    public void chooseTile(int tile) {
        this.tile = tile;
        workspace.changed();
    }

    /** Returns the model that is placed, or null if the map has none. */
    public @Nullable MapModel model() {
        List<MapModel> models = workspace.map().models();
        return models.stream()
                .filter(model -> model.id().equals(modelId))
                .findFirst()
                .orElse(models.isEmpty() ? null : models.get(0));
    }

    public void chooseModel(String id) {
        modelId = id;
        workspace.changed();
    }
}
