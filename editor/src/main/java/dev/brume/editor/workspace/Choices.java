package dev.brume.editor.workspace;

import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is picked in the palettes. Undo can take away what was picked, so each falls back on the map's first. */
public final class Choices {
    private final Workspace workspace;
    private String layerId = "";
    private List<String> modelIds = List.of();
    private @Nullable String fogLayer;
    private Paint fogPaint = Paint.SET;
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
        fogLayer = null;
        workspace.changed();
    }

    /** Returns the fog layer that brushes paint on in place of the tile layer, or null when they paint tiles. */
    public @Nullable String fogLayer() {
        return fogLayer;
    }

    public void chooseFogLayer(String name) {
        fogLayer = name;
        workspace.changed();
    }

    /** Returns whether brushes paint a fog layer as set or as clear. */
    public Paint fogPaint() {
        return fogPaint;
    }

    public void chooseFogPaint(Paint paint) {
        fogPaint = paint;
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
        fogLayer = null;
        workspace.changed();
    }

    /** Returns the models that are scattered: at least one, unless the map has none. */
    public List<MapModel> models() {
        List<MapModel> models = workspace.map().models();
        List<MapModel> chosen =
                models.stream().filter(model -> modelIds.contains(model.id())).toList();
        return chosen.isEmpty() ? models.stream().limit(1).toList() : chosen;
    }

    /** Returns the model that is placed, or null if the map has none. */
    public @Nullable MapModel model() {
        return models().stream().findFirst().orElse(null);
    }

    public void chooseModels(List<String> ids) {
        modelIds = List.copyOf(ids);
        workspace.changed();
    }
}
