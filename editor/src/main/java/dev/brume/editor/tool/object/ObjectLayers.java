package dev.brume.editor.tool.object;

import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapSnapshot;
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

    /** Returns whether the map has an object layer with this id. */
    public boolean has(String id) {
        return all.contains(id);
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
