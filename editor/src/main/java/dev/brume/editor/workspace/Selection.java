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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The selected props and markers. It follows them through edits and undo, and lets go of those that are deleted. */
public final class Selection {
    private final Workspace workspace;
    private final Map<Long, Prop> byId = new LinkedHashMap<>();
    private List<Prop> props = List.of();
    private List<Marker> markers = List.of();
    private Set<String> markerIds = Set.of();
    private @Nullable MapSnapshot followed;

    Selection(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the selected props as they now are: the very same list until one of them changes. */
    public List<Prop> props() {
        return props;
    }

    /** Returns the selected markers as they now are: the very same list until one of them changes. */
    public List<Marker> markers() {
        return markers;
    }

    public boolean contains(Prop prop) {
        return byId.containsKey(prop.id());
    }

    public boolean contains(Marker marker) {
        return markerIds.contains(marker.id());
    }

    public boolean isEmpty() {
        return props.isEmpty() && markers.isEmpty();
    }

    /** Selects these, which must be in the map, and nothing else. */
    public void set(Collection<Prop> props, Collection<Marker> markers) {
        byId.clear();
        keepMarkers(List.of());
        add(props, markers);
    }

    /** Selects these too, which must be in the map. */
    public void add(Collection<Prop> props, Collection<Marker> markers) {
        props.forEach(prop -> byId.put(prop.id(), prop));
        this.props = List.copyOf(byId.values());
        keepMarkers(Stream.concat(this.markers.stream(), markers.stream().filter(marker -> !contains(marker)))
                .toList());
        workspace.changed();
    }

    /** Lets go of these. */
    public void remove(Collection<Prop> props, Collection<Marker> markers) {
        props.forEach(prop -> byId.remove(prop.id()));
        this.props = List.copyOf(byId.values());
        Set<String> ids = idsOf(markers);
        keepMarkers(this.markers.stream()
                .filter(marker -> !ids.contains(marker.id()))
                .toList());
        workspace.changed();
    }

    public void clear() {
        set(List.of(), List.of());
    }

    void reset(MapSnapshot map) {
        byId.clear();
        props = List.of();
        keepMarkers(List.of());
        followed = map;
    }

    @SuppressWarnings("ReferenceEquality") // What an edit did not change is the very same object.
    void follow(MapSnapshot map) {
        if (followed != null && !byId.isEmpty()) {
            followProps(followed.props(), map.props());
        }
        if (followed != null && !markers.isEmpty() && followed.markers() != map.markers()) {
            keepMarkers(map.markers().stream().filter(this::contains).toList());
        }
        followed = map;
    }

    private void keepMarkers(List<Marker> next) {
        if (!next.equals(markers)) {
            markers = next;
            markerIds = idsOf(next);
        }
    }

    private static Set<String> idsOf(Collection<Marker> markers) {
        return markers.stream().map(Marker::id).collect(Collectors.toSet());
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
