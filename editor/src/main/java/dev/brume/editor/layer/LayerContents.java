package dev.brume.editor.layer;

import dev.brume.editor.tool.object.Markers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Deletes and duplicates a layer with all that it holds: layers, tiles, props and markers. */
public final class LayerContents {
    private LayerContents() {}

    /** Returns a map without a layer and what it holds. */
    public static MapSnapshot delete(MapSnapshot map, String id) {
        Layer layer = LayerTree.find(map, id);
        if (layer == null) {
            return map;
        }
        Set<String> ids = LayerTree.all(List.of(layer)).map(Layer::id).collect(Collectors.toSet());
        Map<String, IntGrid> tiles = new HashMap<>(map.terrain().tiles());
        tiles.keySet().removeAll(ids);
        PropSet.Builder props = map.props().edit();
        forEachPropIn(map, layer, props::remove);
        return map.withLayers(LayerTree.without(map.layers(), id))
                .withTerrain(new Terrain(map.terrain().heights(), tiles))
                .withProps(props.build())
                .withMarkers(map.markers().stream()
                        .filter(marker -> !ids.contains(marker.layer()))
                        .toList());
    }

    /** Returns a map with a copy of a layer, whose id is {@code copyId}, just above it. */
    public static MapSnapshot duplicate(MapSnapshot map, String id, String copyId) {
        Layer layer = LayerTree.find(map, id);
        if (layer == null) {
            return map;
        }
        Map<String, String> newIds = new HashMap<>();
        Layer copy = Layers.withName(renumbered(layer, copyId, newIds), unusedName(map, layer.name() + " copy"));
        Map<String, IntGrid> tiles = new HashMap<>(map.terrain().tiles());
        map.terrain().tiles().forEach((owner, grid) -> tiles.put(newIds.getOrDefault(owner, owner), grid));
        PropSet.Builder props = map.props().edit();
        forEachPropIn(map, layer, prop -> {
            Prop.Details old = prop.details();
            Prop.Details details = new Prop.Details(
                    old.name(), newIds.getOrDefault(old.layer(), copyId), old.overrides(), old.properties());
            props.add(new Prop(Ids.nextLong(), prop.model(), prop.placement(), details));
        });
        List<Marker> markers = new ArrayList<>(map.markers());
        for (Marker marker : map.markers()) {
            String owner = newIds.get(marker.layer());
            if (owner != null) {
                markers.add(Markers.relabelled(marker, Ids.next(), marker.name(), owner, marker.properties()));
            }
        }
        return LayerTree.add(map, copy, new LayerTree.Place(id, LayerTree.Side.ABOVE))
                .withTerrain(new Terrain(map.terrain().heights(), tiles))
                .withProps(props.build())
                .withMarkers(markers);
    }

    /** Returns a name that no layer has: the one wished for, or that with a number. */
    public static String unusedName(MapSnapshot map, String wish) {
        Set<String> taken = LayerTree.all(map.layers()).map(Layer::name).collect(Collectors.toSet());
        String name = wish;
        for (int number = 2; taken.contains(name); number++) {
            name = wish + " " + number;
        }
        return name;
    }

    private static Layer renumbered(Layer layer, String id, Map<String, String> newIds) {
        newIds.put(layer.id(), id);
        return Layers.withChildren(
                Layers.withId(layer, id),
                layer.children().stream()
                        .map(child -> renumbered(child, Ids.next(), newIds))
                        .toList());
    }

    private static void forEachPropIn(MapSnapshot map, Layer layer, Consumer<Prop> visitor) {
        Set<String> ids = LayerTree.all(List.of(layer))
                .filter(inner -> inner.kind() == Layer.Kind.OBJECTS)
                .map(Layer::id)
                .collect(Collectors.toSet());
        if (!ids.isEmpty()) {
            map.props().forEach(prop -> {
                if (ids.contains(prop.details().layer())) {
                    visitor.accept(prop);
                }
            });
        }
    }
}
