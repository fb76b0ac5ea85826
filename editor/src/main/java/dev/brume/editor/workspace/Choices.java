package dev.brume.editor.workspace;

import dev.brume.editor.document.Document;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.paint.Floating;
import dev.brume.editor.tool.paint.Region;
import dev.brume.editor.tool.paint.Stamp;
import dev.brume.editor.tool.terrain.TerrainChoice;
import dev.brume.editor.tool.tileset.TileGrid;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is picked in the palettes. Undo can take away what was picked, so each falls back on the map's first. */
public final class Choices {
    private final Workspace workspace;
    private String layerId = "";
    private String objectLayerId = "";
    private List<String> modelIds = List.of();
    private @Nullable String fogLayer;
    private Paint fogPaint = Paint.SET;
    private final Option.Switch random = new Option.Switch("Random", false);
    private @Nullable Stamp stamp;
    private @Nullable Stamp clipboard;
    private @Nullable TerrainChoice terrain;
    private @Nullable Selected selected;

    /** Selected cells, with the map that they were selected on. */
    private record Selected(
            Region region,
            Map<Integer, Region> byWidth,
            @Nullable Floating floating,
            Document document,
            MapSnapshot map) {
        /** Opening another map or resizing this one ends a selection. */
        boolean isOf(Workspace workspace) {
            return document == workspace.document()
                    && map.layout().equals(workspace.map().layout())
                    && map.cellsWide() == workspace.map().cellsWide();
        }
    }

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

    /** Returns the id of the object layer that was last chosen, which may be gone, or empty if none was. */
    public String objectLayerId() {
        return objectLayerId;
    }

    /** Chooses the object layer that new props and markers go on. */
    public void chooseObjectLayer(String id) {
        objectLayerId = id;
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

    /** Returns the tiles that brushes paint, or null if the map has none. */
    public @Nullable Stamp stamp() {
        List<Tileset> tilesets = workspace.map().tilesets();
        if (stamp == null || !stamp.fits(tilesets)) {
            stamp = tilesets.stream()
                    .flatMap(tileset -> new TileGrid(tileset, 1).first().stream())
                    .findFirst()
                    .orElse(null);
        }
        return stamp;
    }

    public void chooseStamp(Stamp stamp) {
        this.stamp = stamp;
        chooseLayer(layerId);
    }

    /** Chooses one tile of the map's tilesets as the stamp. */
    public void chooseTile(int tile) {
        Tileset tileset = Tileset.holding(workspace.map().tilesets(), tile);
        if (tileset == null) {
            throw new IllegalArgumentException("no tileset holds tile " + TileRef.number(tile));
        }
        chooseStamp(Stamp.ofTile(tile, tileset));
    }

    /** Returns the switch, shared by all brushes, that makes each cell get one of the stamp's tiles at random. */
    public Option.Switch random() {
        return random;
    }

    /** Returns the ground that the terrain brush paints, or null if no tileset is marked up. */
    public @Nullable TerrainChoice terrain() {
        List<TerrainChoice> all = TerrainChoice.allIn(workspace.map().tilesets());
        return all.stream()
                .filter(choice -> terrain != null && choice.sameAs(terrain))
                .findFirst()
                .orElse(all.isEmpty() ? null : all.get(0));
    }

    public void chooseTerrain(TerrainChoice terrain) {
        this.terrain = terrain;
        chooseLayer(layerId);
    }

    /** Returns the selected ground as cells of a grid of tiles or of fog cells, or null if none is selected. */
    public @Nullable Region region(int gridWidth, int gridHeight) {
        if (selected == null || !selected.isOf(workspace)) {
            selected = null;
            return null;
        }
        Region source = selected.region();
        Region region = selected.byWidth().computeIfAbsent(gridWidth, unused -> source.onGrid(gridWidth, gridHeight));
        return region.count() == 0 ? null : region;
    }

    /** Selects some cells, or none. */
    public void selectRegion(@Nullable Region region) {
        select(region, null);
    }

    /** Selects cells that were just put down, and remembers what is beneath them. */
    public void selectFloating(Region region, Floating floating) {
        select(region, floating);
    }

    /** Returns the selected cells as they were put down, unless the map has changed since. */
    @SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
    public @Nullable Floating floating() {
        return selected != null && selected.map() == workspace.map() ? selected.floating() : null;
    }

    /** Returns the cells that were last cut or copied. They outlast the map, to be pasted into another. */
    public @Nullable Stamp clipboard() {
        return clipboard;
    }

    public void copy(Stamp cells) {
        clipboard = cells;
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

    private void select(@Nullable Region region, @Nullable Floating floating) {
        selected = region == null || region.count() == 0
                ? null
                : new Selected(region, new HashMap<>(), floating, workspace.document(), workspace.map());
        workspace.changed();
    }
}
