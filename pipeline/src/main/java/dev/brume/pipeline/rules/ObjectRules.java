package dev.brume.pipeline.rules;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.MarkerOutline;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Applies rules to objects. A marker's shape is painted; a prop keeps its footprint, and has it switched on or off. */
final class ObjectRules {
    private final MapSnapshot map;
    private final RuleBook book;
    private final Map<String, JudgedLayer> layers;
    private final Marks marks;

    ObjectRules(MapSnapshot map, RuleBook book, Map<String, JudgedLayer> layers, Marks marks) {
        this.map = map;
        this.book = book;
        this.layers = layers;
        this.marks = marks;
    }

    /** Marks the cells of the markers, and returns the props with their overrides. */
    PropSet apply() {
        for (Marker marker : map.markers()) {
            // A label is not a thing on the ground.
            if (marker.shape() != Marker.Shape.TEXT) {
                Tileset tileset = Tileset.holding(map.tilesets(), marker.tile());
                Subject tile = tileset == null ? null : Subject.of(tileset, tileset.indexOf(marker.tile()), null);
                judge(marker.name(), marker.type(), marker.properties(), tile, marker.layer())
                        .forEach((fogLayer, verdict) -> paint(marker, fogLayer, verdict.effect()));
            }
        }
        PropSet.Builder props =
                PropSet.empty(map.layout(), map.settings().tileSize()).edit();
        map.props().forEach(prop -> props.add(apply(prop)));
        return props.build();
    }

    private Map<String, RuleBook.Verdict> judge(
            String name, String type, PropertySet properties, @Nullable Subject tile, String layerId) {
        JudgedLayer layer = layers.get(layerId);
        Map<String, RuleBook.Verdict> verdicts = book.judge(
                Subject.ofObject(name, type, properties, tile, layer == null ? null : layer.subject()),
                layer == null ? Map.of() : layer.verdicts());
        verdicts.forEach(marks::note);
        return verdicts;
    }

    private void paint(Marker marker, String fogLayer, Effect effect) {
        if (effect == Effect.IGNORE) {
            return;
        }

        double cell = map.settings().cellSize();
        List<Marker.Point> outline = MarkerOutline.of(marker).stream()
                .map(point -> new Marker.Point(point.x() / cell, point.z() / cell))
                .toList();
        marks.shapes(fogLayer, effect).add(outline, marker.shape() != Marker.Shape.POLYLINE);
    }

    private Prop apply(Prop prop) {
        Prop.Details details = prop.details();
        String type = details.properties().get("class") instanceof Property.Text text ? text.value() : "";
        Map<String, RuleBook.Verdict> verdicts =
                judge(details.name(), type, details.properties(), null, details.layer());
        if (verdicts.isEmpty()) {
            return prop;
        }
        RuleBook.Verdict opaque = verdicts.remove(FogLayers.OPAQUE);
        RuleBook.Verdict solid = verdicts.remove(FogLayers.SOLID);
        Marker spot =
                Marker.point("", "", prop.placement().x(), prop.placement().z(), PropertySet.EMPTY);
        verdicts.forEach((fogLayer, verdict) -> paint(spot, fogLayer, verdict.effect()));
        ModelSettings ruled = new ModelSettings(
                null,
                null,
                null,
                opaque == null ? null : opaque.effect() == Effect.SET,
                solid == null ? null : solid.effect() == Effect.SET,
                (solid != null && solid.effect() == Effect.CLEAR) ? true : null,
                null,
                null,
                null,
                null);
        return new Prop(
                prop.id(),
                prop.model(),
                prop.placement(),
                new Prop.Details(
                        details.name(),
                        details.layer(),
                        details.overrides().overriddenBy(ruled),
                        details.properties()));
    }
}
