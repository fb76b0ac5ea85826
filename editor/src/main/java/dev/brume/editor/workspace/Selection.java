package dev.brume.editor.workspace;

import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The selected props and markers. It follows them through edits and undo, and lets go of those that are deleted. */
public final class Selection {
    private final Workspace workspace;
    private final Map<Long, Prop> byId = new LinkedHashMap<>();
    private List<Prop> props = List.of();
    private List<Marker> markers = List.of();
    private @Nullable PropSet followed;

    Selection(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the selected props as they now are: the very same list until one of them changes. */
    public List<Prop> props() {
        return props;
    }

    /** Returns the selected markers as they now are. */
    public List<Marker> markers() {
        return markers;
    }

    public boolean contains(Prop prop) {
        return byId.containsKey(prop.id());
    }

    public boolean isEmpty() {
        return props.isEmpty() && markers.isEmpty();
    }

    /** Selects these, which must be in the map, and nothing else. */
    public void set(Collection<Prop> props, Collection<Marker> markers) {
        byId.clear();
        props.forEach(prop -> byId.put(prop.id(), prop));
        this.props = List.copyOf(byId.values());
        this.markers = List.copyOf(markers);
        workspace.changed();
    }

    public void clear() {
        set(List.of(), List.of());
    }

    void reset(MapSnapshot map) {
        byId.clear();
        props = List.of();
        markers = List.of();
        followed = map.props();
    }

    void follow(MapSnapshot map) {
        if (!byId.isEmpty() && followed != null) {
            followProps(followed, map.props());
        }
        followed = map.props();
        if (!markers.isEmpty()) {
            Set<String> ids = new HashSet<>(markers.stream().map(Marker::id).toList());
            markers = map.markers().stream()
                    .filter(marker -> ids.contains(marker.id()))
                    .toList();
        }
    }

    private void followProps(PropSet before, PropSet now) {
        Set<Long> gone = new HashSet<>();
        boolean[] touched = {false};
        if (now.hasBucketsOf(before)) {
            now.forEachChange(before, removed -> touched[0] |= contains(removed) && gone.add(removed.id()), added -> {
                if (gone.remove(added.id())) {
                    byId.put(added.id(), added);
                }
            });
        } else {
            gone.addAll(byId.keySet());
            touched[0] = true;
        }
        if (touched[0]) {
            byId.keySet().removeAll(gone);
            props = List.copyOf(byId.values());
        }
    }
}
