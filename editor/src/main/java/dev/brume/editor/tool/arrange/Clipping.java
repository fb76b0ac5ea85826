package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.object.Copies;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Markers;
import dev.brume.editor.tool.object.ObjectLayers;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Copied props and markers, with what they need from their map, so that they can be pasted into any other. */
record Clipping(Items items, Vector2dc centre, List<MapModel> models, List<Tileset> tilesets) {
    static Clipping of(MapSnapshot map, Items items, Pivot pivot) {
        Set<String> used = items.props().stream().map(Prop::model).collect(Collectors.toSet());
        return new Clipping(
                items,
                new Vector2d(pivot.point().x(), pivot.point().z()),
                map.models().stream().filter(model -> used.contains(model.id())).toList(),
                map.tilesets());
    }

    /** Adds copies that are moved by so much, and their images, as one undo step; then selects the copies. */
    void paste(Workspace workspace, String verb, double east, double south) {
        MapSnapshot map = workspace.map();
        List<MapModel> palette = new ArrayList<>(map.models());
        Map<String, String> modelIds = new HashMap<>();
        models.forEach(model -> modelIds.put(model.id(), adopt(model, palette)));
        ObjectLayers layers = new ObjectLayers(map);
        Items moved = items.changed(new Motion.Shift(new Vector3d(east, 0, south)).change());
        Items pasted = new Items(
                moved.props().stream()
                        .map(prop -> new Prop(
                                Ids.nextLong(),
                                Objects.requireNonNull(modelIds.get(prop.model())),
                                prop.placement(),
                                ObjectLayers.onLayer(
                                        prop.details(),
                                        layers.openOrNone(prop.details().layer()))))
                        .toList(),
                moved.markers().stream()
                        .map(marker -> Markers.relabelled(
                                fitted(marker, map),
                                Ids.next(),
                                marker.name(),
                                layers.openOrNone(marker.layer()),
                                marker.properties()))
                        .toList());
        MapSnapshot next = new Copies(workspace)
                .withCopies(pasted)
                .addedTo(palette.size() == map.models().size() ? map : map.withModels(palette));
        workspace.document().apply(verb + " " + items.title(), unused -> next);
        workspace.selection().set(pasted.props(), pasted.markers());
    }

    /** Returns the id of a model in a palette, adding it unless it or one of the same file and settings is there. */
    private static String adopt(MapModel model, List<MapModel> palette) {
        Optional<MapModel> known = palette.stream()
                .filter(other -> other.file().equals(model.file())
                        && (other.id().equals(model.id()) || other.settings().equals(model.settings())))
                .min(Comparator.comparing(other -> !other.id().equals(model.id())));
        if (known.isPresent()) {
            return known.get().id();
        }
        MapModel added = new MapModel(Ids.next(), model.name(), model.file(), model.settings());
        palette.add(added);
        return added.id();
    }

    /** A tile's number means nothing in a map without its tileset, so there only the rectangle is kept. */
    private Marker fitted(Marker marker, MapSnapshot map) {
        Tileset from = Tileset.holding(tilesets, marker.tile());
        Tileset to = Tileset.holding(map.tilesets(), marker.tile());
        boolean known = from != null && to != null && from.id().equals(to.id()) && from.firstTile() == to.firstTile();
        return marker.tile() == 0 || known ? marker : Markers.withShape(marker, Marker.Shape.RECTANGLE);
    }
}
