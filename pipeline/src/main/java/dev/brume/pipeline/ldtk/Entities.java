package dev.brume.pipeline.ldtk;

import dev.brume.formats.json.JsonValue;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.ldtk.LdtkJson.LayerData;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects a level's entities: as markers, or as props if they have a file field called {@code model}. */
final class Entities {
    private final Definitions definitions;
    private final TileLayout layout;
    private final Fields fields;
    private final List<Marker> markers = new ArrayList<>();
    private final Map<String, MapModel> models = new TreeMap<>();
    private final List<Prop> props = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();

    Entities(Definitions definitions, TileLayout layout, String levelId, List<LayerData> layers, Losses losses) {
        this.definitions = definitions;
        this.layout = layout;
        Set<String> propIids = new HashSet<>();
        for (LayerData layer : layers) {
            for (JsonValue entity : layer.json().list("entityInstances", each -> each)) {
                if (modelOf(entity) != null) {
                    propIids.add(entity.text("iid"));
                }
            }
        }
        this.fields = new Fields(layout.tilePixelWidth(), levelId, propIids, losses);
    }

    Fields fields() {
        return fields;
    }

    /** Returns the object layer for an entity layer, whose offset goes into the entities' own positions. */
    Layer add(String id, JsonValue layer, Layer.Style style) {
        for (JsonValue entity : layer.list("entityInstances", each -> each)) {
            add(entity, id, LevelImport.gridOf(layer), style);
        }
        Layer.Style unshifted = new Layer.Style(
                style.visible(), style.opacity(), style.tint(), 0, 0, style.parallaxX(), style.parallaxY());
        return new Layer(
                id,
                layer.text("__identifier"),
                "Entities",
                Layer.Kind.OBJECTS,
                false,
                unshifted,
                null,
                List.of(),
                PropertySet.EMPTY);
    }

    MapSnapshot addTo(MapSnapshot map) {
        PropSet.Builder set = map.props().edit();
        props.forEach(set::add);
        return map.withMarkers(markers).withModels(List.copyOf(models.values())).withProps(set.build());
    }

    private void add(JsonValue entity, String layer, int grid, Layer.Style style) {
        String id = entity.text("iid").isEmpty() ? "entity-" + (ids.size() + 1) : entity.text("iid");
        if (!ids.add(id)) {
            throw entity.error("two entities have the iid \"" + id + "\"");
        }
        String type = entity.get("__identifier").asText();
        double unit = layout.tilePixelWidth();
        List<JsonValue> at = LdtkJson.pair(entity.get("px"));
        double x = (at.get(0).asInt() + style.offsetX()) / unit;
        double z = (at.get(1).asInt() + style.offsetY()) / unit;
        Map<String, Property> properties = new TreeMap<>(fields.of(entity, grid, style.offsetX(), style.offsetY()));
        List<Property> tags = entity.list("__tags", tag -> new Property.Text(tag.asText()));
        if (!tags.isEmpty()) {
            properties.put(LdtkProject.TAGS, new Property.Sequence(tags));
        }
        JsonValue picture = entity.find("__tile");
        if (picture != null) {
            properties.put("ldtk.tile", Fields.group("Tile", picture));
        }
        JsonValue model = modelOf(entity);
        if (model != null) {
            properties.put("class", new Property.Text(type));
            properties.put("ldtk.iid", new Property.Text(id));
            Prop.Details details = new Prop.Details(type, layer, ModelSettings.DEFAULTS, new PropertySet(properties));
            props.add(new Prop(Ids.hash(id), use(model), Placement.onGround(x, z, 0, 1), details));
            return;
        }
        List<JsonValue> pivot = entity.optional("__pivot", LdtkJson::pair);
        double pivotX = pivot == null ? 0 : share(pivot.get(0));
        double pivotY = pivot == null ? 0 : share(pivot.get(1));
        properties.put(
                "ldtk.pivot",
                new Property.Sequence(List.of(new Property.Decimal(pivotX), new Property.Decimal(pivotY))));
        double width = Math.max(0, entity.integer("width", grid)) / unit;
        double depth = Math.max(0, entity.integer("height", grid)) / unit;
        markers.add(new Marker(
                id,
                type,
                type,
                layer,
                definitions.isEllipse(entity) ? Marker.Shape.ELLIPSE : Marker.Shape.RECTANGLE,
                x - pivotX * width,
                z - pivotY * depth,
                width,
                depth,
                0,
                List.of(),
                0,
                "",
                true,
                new PropertySet(properties)));
    }

    private static double share(JsonValue number) {
        if (Math.abs(number.asNumber()) > 1_000) {
            throw number.mustBe("a share of the entity's size, such as 0.5");
        }
        return number.asNumber();
    }

    /** Returns the id of the model at a path. */
    private String use(JsonValue path) {
        Path file = definitions.resolve(path).toAbsolutePath().normalize();
        String id = Ids.toText(Ids.hash(path.asText()));
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        models.putIfAbsent(id, new MapModel(id, name, file, ModelSettings.DEFAULTS));
        return id;
    }

    private static @Nullable JsonValue modelOf(JsonValue entity) {
        for (JsonValue field : entity.list("fieldInstances", each -> each)) {
            if (field.text("__identifier").equalsIgnoreCase("model")
                    && field.text("__type").equals("FilePath")) {
                return field.text("__value").isEmpty() ? null : field.get("__value");
            }
        }
        return null;
    }
}
