package dev.brume.editor.tool.object;

import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a map's object layers allow, with the locks and visibility of their groups. */
public final class ObjectLayers {
    private final Set<String> all = new HashSet<>();
    private final Set<String> hidden = new HashSet<>();
    private final Set<String> closed = new HashSet<>();

    public ObjectLayers(MapSnapshot map) {
        collect(map.layers(), true, false);
    }

    /** Returns the layer that new props and markers go on: the chosen one if it is open, and otherwise none. */
    public static String forNew(Workspace workspace) {
        return new ObjectLayers(workspace.map()).openOrNone(workspace.choices().objectLayerId());
    }

    /** Returns the details of a new prop, which say only what layer it is on. */
    public static Prop.Details newDetails(Workspace workspace) {
        return onLayer(Prop.Details.NONE, forNew(workspace));
    }

    /** Returns a prop's details on another layer. */
    public static Prop.Details onLayer(Prop.Details details, String layer) {
        return layer.equals(details.layer())
                ? details
                : new Prop.Details(details.name(), layer, details.overrides(), details.properties());
    }

    /** Returns an id if the map has such an object layer and it is open, and otherwise the empty id of no layer. */
    public String openOrNone(String id) {
        return all.contains(id) && isOpen(id) ? id : "";
    }

    /** Returns whether a marker is drawn. */
    public boolean shows(Marker marker) {
        return marker.visible() && !hidden.contains(marker.layer());
    }

    /** Returns whether tools may touch what is on a layer: it is neither locked nor hidden. */
    public boolean isOpen(String id) {
        return !closed.contains(id);
    }

    /** Returns those of some items that tools may touch. */
    public Items open(Items items) {
        return closed.isEmpty()
                ? items
                : new Items(
                        items.props().stream()
                                .filter(prop -> isOpen(prop.details().layer()))
                                .toList(),
                        items.markers().stream()
                                .filter(marker -> isOpen(marker.layer()))
                                .toList());
    }

    private void collect(List<Layer> layers, boolean groupVisible, boolean groupLocked) {
        for (Layer layer : layers) {
            boolean visible = groupVisible && layer.style().visible();
            boolean locked = groupLocked || layer.locked();
            if (layer.kind() == Layer.Kind.OBJECTS) {
                all.add(layer.id());
                if (!visible) {
                    hidden.add(layer.id());
                }
                if (!visible || locked) {
                    closed.add(layer.id());
                }
            }
            collect(layer.children(), visible, locked);
        }
    }
}
