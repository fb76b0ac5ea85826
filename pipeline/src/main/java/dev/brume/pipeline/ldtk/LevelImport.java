package dev.brume.pipeline.ldtk;

import dev.brume.formats.Limits;
import dev.brume.formats.json.JsonValue;
import dev.brume.formats.level.GameCamera;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.MapStyle;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.ldtk.LdtkJson.LayerData;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Turns one level into a map. */
final class LevelImport {
    private final Definitions definitions;
    private final JsonValue level;
    private final List<LayerData> instances;
    private final Losses losses;
    private final TileLayout layout;

    LevelImport(Definitions definitions, JsonValue level, List<LayerData> instances, Losses losses) {
        this.definitions = definitions;
        this.level = level;
        this.instances = instances;
        this.losses = losses;
        int unit =
                instances.stream().mapToInt(layer -> gridOf(layer.json())).min().orElse(16);
        layout = TileLayout.orthogonal(tilesAcross("pxWid", "width", unit), tilesAcross("pxHei", "height", unit), unit);
    }

    static int gridOf(JsonValue layer) {
        return layer.get("__gridSize").as(size -> Limits.checkRange("\"__gridSize\"", size.asInt(), 1, 65_536));
    }

    MapSnapshot read(LevelList levels, LevelList.Entry entry) {
        TileLayers tiles = new TileLayers(definitions, level, layout, losses);
        Entities entities = new Entities(definitions, layout, entry.id(), instances, losses);
        List<Layer> layers = new ArrayList<>(Background.layersOf(level, definitions, losses));
        Set<String> ids = new HashSet<>();
        // LDtk lists the top layer first.
        for (int index = instances.size() - 1; index >= 0; index--) {
            LayerData data = instances.get(index);
            JsonValue json = data.json();
            String id = "layer-" + json.get("layerDefUid").asInt();
            if (!ids.add(id)) {
                throw json.error("has the layer \"" + json.text("__identifier") + "\" twice");
            }
            layers.addAll(json.as(unused -> switch (json.get("__type").asText()) {
                case "Entities" -> List.of(entities.add(id, json, styleOf(json)));
                case LdtkProject.INT_GRID, "Tiles", "AutoLayer" -> tiles.add(id, data, styleOf(json));
                default -> throw json.get("__type").mustBe("IntGrid, Entities, Tiles or AutoLayer");
            }));
        }
        Map<String, Property> properties = new TreeMap<>(entities.fields().of(level, layout.tilePixelWidth(), 0, 0));
        properties.putAll(levels.placeOf(entry));
        int background = level.get("__bgColor", JsonValue::asColor, 0);
        MapSnapshot map = MapSnapshot.empty(entry.id(), placed(entry), LevelSettings.defaultsFor(layout))
                .withLayers(layers)
                .withProperties(new PropertySet(properties))
                .withStyle(new MapStyle("", background, 0, 0, GameCamera.DEFAULT));
        return entities.addTo(tiles.addTo(map));
    }

    private int tilesAcross(String key, String side, int unit) {
        return level.get(key)
                .as(pixels -> Limits.checkRange(
                        "the " + side + " in tiles of level " + level.text("identifier"),
                        Math.floorDiv(pixels.asInt() + (unit - 1L), unit),
                        1,
                        Limits.MAX_TILES));
    }

    private TileLayout placed(LevelList.Entry entry) {
        int unit = layout.tilePixelWidth();
        return new TileLayout(
                layout.orientation(),
                layout.width(),
                layout.height(),
                Limits.checkRange(
                        "the level's column", Math.floorDiv(entry.x(), unit), Integer.MIN_VALUE, Integer.MAX_VALUE),
                Limits.checkRange(
                        "the level's row", Math.floorDiv(entry.y(), unit), Integer.MIN_VALUE, Integer.MAX_VALUE),
                unit,
                unit,
                layout.stagger(),
                0,
                0,
                layout.drawOrder());
    }

    private Layer.Style styleOf(JsonValue layer) {
        JsonValue definition = definitions.layer(layer.get("layerDefUid"));
        // LDtk says how much a layer lags behind the view, and Brume how much it keeps up.
        double lagX = definition.number("parallaxFactorX", 0);
        double lagY = definition.number("parallaxFactorY", 0);
        if ((lagX != 0 || lagY != 0) && definition.flag("parallaxScaling", false)) {
            losses.add(
                    definition,
                    "layer \"" + layer.text("__identifier") + "\" keeps its parallax, but is not scaled by it");
        }
        return new Layer.Style(
                layer.flag("visible", true),
                Math.max(0, Math.min(1, layer.number("__opacity", 1))),
                Layer.Style.PLAIN.tint(),
                layer.integer("__pxTotalOffsetX", 0),
                layer.integer("__pxTotalOffsetY", 0),
                1 - lagX,
                1 - lagY);
    }
}
