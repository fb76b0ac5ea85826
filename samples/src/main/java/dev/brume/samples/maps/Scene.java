package dev.brume.samples.maps;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import dev.brume.samples.art.StarterModel;
import dev.brume.samples.art.TileSheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** A sample map under construction. Its ids come from a seed, so that generating it again changes no byte. */
final class Scene {
    private final Random ids;
    private final Map<StarterModel, MapModel> models = new EnumMap<>(StarterModel.class);
    private final List<Layer> layers = new ArrayList<>();
    private final List<Marker> markers = new ArrayList<>();
    private final PropSet.Builder props;
    private MapSnapshot map;

    /** Starts a map that knows one tileset and every starter model, which all lie in the folder {@code art}. */
    Scene(long seed, int width, int height, int wallTiers, TileSheet sheet, Path art) {
        ids = new Random(seed);
        TileLayout layout = TileLayout.orthogonal(width, height, TileSheet.TILE_PIXELS);
        map = MapSnapshot.empty(nextId(), layout, new LevelSettings(1, 2, 2, 1.6, 0.25, wallTiers, 45))
                .withTilesets(List.of(sheet.tileset(nextId(), art.resolve(sheet.fileName()))));
        for (StarterModel model : StarterModel.values()) {
            models.put(model, new MapModel(nextId(), model.title(), art.resolve(model.fileName()), model.settings()));
        }
        props = map.props().edit();
    }

    void addLayer(String name, IntGrid tiles) {
        Layer layer = Layer.ofTiles(nextId(), name);
        layers.add(layer);
        map = map.withTerrain(map.terrain().withLayer(layer.id(), tiles));
    }

    void setHeights(IntGrid heights) {
        map = map.withTerrain(map.terrain().withHeights(heights));
    }

    void place(StarterModel model, double x, double z, double yaw, double scale) {
        place(
                model,
                Placement.onGround(hundredths(x), hundredths(z), Math.rint(yaw), hundredths(scale)),
                Prop.Details.NONE);
    }

    /** Places a prop that a game can find by its name. */
    void placeNamed(String name, StarterModel model, double x, double z, double yaw) {
        place(
                model,
                Placement.onGround(x, z, yaw, 1),
                new Prop.Details(name, "", ModelSettings.DEFAULTS, PropertySet.EMPTY));
    }

    void addSpawn(String name, int team, double x, double z) {
        markers.add(Marker.point(nextId(), name, x, z, PropertySet.EMPTY.with("team", new Property.Whole(team))));
    }

    MapSnapshot build() {
        return map.withLayers(layers)
                .withModels(List.copyOf(models.values()))
                .withProps(props.build())
                .withMarkers(markers);
    }

    private void place(StarterModel model, Placement placement, Prop.Details details) {
        props.add(new Prop(
                ids.nextLong(), Objects.requireNonNull(models.get(model)).id(), placement, details));
    }

    private String nextId() {
        return Ids.toText(ids.nextLong());
    }

    private static double hundredths(double value) {
        return Math.rint(value * 100) / 100;
    }
}
