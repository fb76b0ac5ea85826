package dev.brume.pipeline.tiled;

import dev.brume.formats.Limits;
import dev.brume.formats.level.Marker;
import dev.brume.formats.level.Marker.Point;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.model.ModelFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects a map's objects. One with a {@code model} file property becomes a prop, and any other stays a marker. */
final class ObjectSorter {
    private static final String MODEL = "model";

    private final MapSnapshot map;
    private final Sources sources;
    private final List<Marker> markers = new ArrayList<>();
    private final Map<Path, MapModel> models = new LinkedHashMap<>();
    private final PropSet.Builder props;
    private int propCount;

    ObjectSorter(MapSnapshot map, Sources sources) {
        this.map = map;
        this.sources = sources;
        props = map.props().edit();
    }

    void add(Marker marker, Element object) {
        if (!(marker.properties().get(MODEL) instanceof Property.File model)
                || model.path().isBlank()) {
            markers.add(marker);
            return;
        }
        Path file = object.checked(
                () -> Sources.absolute(object.file().resolveSibling(model.path().replace('\\', '/'))));
        if (!ModelFiles.isModel(file)) {
            sources.warn(object, "model " + model.path() + " is not glTF, GLB or OBJ, so its objects stay markers");
            markers.add(marker);
            return;
        }
        if (++propCount > Limits.MAX_PROPS) {
            throw object.error("the map has more than " + Limits.MAX_PROPS + " props");
        }
        if (!marker.visible()) {
            sources.warn(object, "an object with a model is hidden, but its prop is not");
        }
        props.add(new Prop(
                HexFormat.fromHexDigitsToLong(marker.id()),
                models.computeIfAbsent(file, this::newModel).id(),
                object.checked(() -> placement(marker)),
                new Prop.Details(marker.name(), marker.layer(), ModelSettings.DEFAULTS, propProperties(marker))));
    }

    /** Returns the map with all that was added. */
    MapSnapshot finish() {
        return map.withModels(List.copyOf(models.values()))
                .withProps(props.build())
                .withMarkers(markers);
    }

    private MapModel newModel(Path file) {
        String name = String.valueOf(file.getFileName());
        return new MapModel(
                "model-" + (models.size() + 1), name.substring(0, name.lastIndexOf('.')), file, ModelSettings.DEFAULTS);
    }

    /** A prop stands in the middle of its object. */
    private static Placement placement(Marker marker) {
        Point middle = Projection.turned(new Point(marker.width() / 2, marker.depth() / 2), marker.rotation());
        return Placement.onGround(marker.x() + middle.x(), marker.z() + middle.z(), -marker.rotation(), 1);
    }

    private static PropertySet propProperties(Marker marker) {
        Map<String, Property> kept = new HashMap<>(marker.properties().byName());
        kept.remove(MODEL);
        if (!marker.type().isEmpty()) {
            kept.putIfAbsent("class", new Property.Text(marker.type()));
        }
        return kept.isEmpty() ? PropertySet.EMPTY : new PropertySet(kept);
    }
}
