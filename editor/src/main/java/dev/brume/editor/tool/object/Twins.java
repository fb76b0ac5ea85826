package dev.brume.editor.tool.object;

import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.joml.Vector2d;

/**
 * Props and markers together with their twins: those of the same model or shape that stand where the symmetry puts
 * their images. Nothing links twins in the file, so a map that was made symmetric in any way has them.
 */
public final class Twins {
    private static final double TOLERANCE_IN_TILES = 0.01;

    private final MapSnapshot map;
    private final List<Mirror> mirrors;
    private final ObjectLayers layers;
    private final double tolerance;
    private final Map<Long, Member<Prop>> props = new LinkedHashMap<>();
    private final Map<String, Member<Marker>> markers = new LinkedHashMap<>();
    private final NavigableMap<Double, List<Marker>> markersByX = new TreeMap<>();

    /** An item that is the image of {@code leader} in {@code mirror}, or is the leader itself. */
    private record Member<T>(T item, T leader, Mirror mirror) {}

    /** Finds the twins of items in a map. Where twins are both among the items, the earlier one leads. */
    public Twins(MapSnapshot map, Symmetry symmetry, Items items) {
        this.map = map;
        mirrors = Mirror.allOf(map, symmetry);
        layers = new ObjectLayers(map);
        tolerance = TOLERANCE_IN_TILES * map.settings().tileSize();
        if (mirrors.size() > 1 && !items.markers().isEmpty()) {
            for (Marker marker : map.markers()) {
                markersByX
                        .computeIfAbsent(Markers.centre(marker).x, unused -> new ArrayList<>())
                        .add(marker);
            }
        }
        items.props().forEach(prop -> gather(prop, props, Prop::id, this::twinOf));
        items.markers().forEach(marker -> gather(marker, markers, Marker::id, this::twinOf));
    }

    /**
     * Changes items of the open map and their twins, as one undo step or as none if nothing changes. The change is
     * given each twin as seen from its leader's side, so it may set or add to any value. A twin keeps its own name,
     * and a spawn's twins stay as many teams apart from it.
     */
    public static void apply(Workspace workspace, String title, Items items, Change change) {
        workspace.document().apply(title, map -> new Twins(map, workspace.symmetry(), items).changed(change));
    }

    /** Deletes items of the open map and their twins, as one undo step. */
    public static void delete(Workspace workspace, String title, Items items) {
        workspace.document().apply(title, map -> new Twins(map, workspace.symmetry(), items).deleted());
    }

    /** Returns how many items and twins there are. */
    public int count() {
        return props.size() + markers.size();
    }

    /** Returns the items less those that are twins of earlier ones. */
    public Items leaders() {
        return new Items(
                props.values().stream().map(Member::leader).distinct().toList(),
                markers.values().stream().map(Member::leader).distinct().toList());
    }

    /** Returns the map with all of them changed, as {@link #apply} does it: the very same map if none differs. */
    public MapSnapshot changed(Change change) {
        PropSet.Builder edit = map.props().edit();
        List<Prop> added = new ArrayList<>();
        for (Member<Prop> member : props.values()) {
            Prop next = changedProp(member, change);
            if (!next.equals(member.item)) {
                edit.remove(member.item);
                added.add(next);
            }
        }
        added.forEach(edit::add);
        MapSnapshot next = added.isEmpty() ? map : map.withProps(edit.build());
        if (markers.isEmpty()) {
            return next;
        }
        List<Marker> all = new ArrayList<>(map.markers());
        all.replaceAll(marker -> {
            Member<Marker> member = markers.get(marker.id());
            return member == null ? marker : changedMarker(member, change);
        });
        return all.equals(map.markers()) ? next : next.withMarkers(all);
    }

    /** Returns the map without any of them. */
    public MapSnapshot deleted() {
        PropSet.Builder edit = map.props().edit();
        props.values().forEach(member -> edit.remove(member.item));
        MapSnapshot next = props.isEmpty() ? map : map.withProps(edit.build());
        return markers.isEmpty()
                ? next
                : next.withMarkers(map.markers().stream()
                        .filter(marker -> !markers.containsKey(marker.id()))
                        .toList());
    }

    private <K, T> void gather(
            T leader, Map<K, Member<T>> members, Function<T, K> id, BiFunction<T, Mirror, Optional<T>> twin) {
        if (members.putIfAbsent(id.apply(leader), new Member<>(leader, leader, mirrors.get(0))) == null) {
            for (Mirror mirror : mirrors.subList(1, mirrors.size())) {
                twin.apply(leader, mirror)
                        .ifPresent(found -> members.putIfAbsent(id.apply(found), new Member<>(found, leader, mirror)));
            }
        }
    }

    private Optional<Prop> twinOf(Prop leader, Mirror mirror) {
        Placement image = mirror.prop(leader).placement();
        // On the axis a prop is its own image, and another that crosses it there is not its twin.
        boolean onAxis = Math.hypot(
                        image.x() - leader.placement().x(),
                        image.z() - leader.placement().z())
                < tolerance;
        return map.props().near(image.x(), image.z(), tolerance).stream()
                .filter(prop -> prop.model().equals(leader.model())
                        && !props.containsKey(prop.id())
                        && layers.isOpen(prop.details().layer())
                        && Math.abs(prop.placement().y() - image.y()) < tolerance
                        && (!onAxis || prop.placement().equals(image)))
                .min(Comparator.comparingDouble(
                        prop -> Math.abs(Angles.wrapped(prop.placement().yaw() - image.yaw()))));
    }

    private Optional<Marker> twinOf(Marker leader, Mirror mirror) {
        Marker image = mirror.marker(leader);
        Vector2d centre = Markers.centre(image);
        return markersByX.subMap(centre.x - tolerance, centre.x + tolerance).values().stream()
                .flatMap(List::stream)
                .filter(marker -> marker.shape() == leader.shape()
                        && marker.type().equals(leader.type())
                        && !markers.containsKey(marker.id())
                        && layers.isOpen(marker.layer())
                        && Markers.centre(marker).distance(centre) < tolerance
                        && Math.abs(marker.width() - image.width()) + Math.abs(marker.depth() - image.depth())
                                < tolerance)
                .findFirst();
    }

    private static Prop changedProp(Member<Prop> member, Change change) {
        Prop twin = member.item;
        if (twin.id() == member.leader.id()) {
            return change.prop().apply(twin);
        }
        Prop seen = member.mirror.inverse().prop(twin);
        Prop next = change.prop().apply(seen);
        Prop.Details details = next.details();
        return new Prop(
                twin.id(),
                next.model(),
                next.placement().equals(seen.placement())
                        ? twin.placement()
                        : member.mirror.prop(next).placement(),
                details.name().equals(twin.details().name())
                        ? details
                        : new Prop.Details(
                                twin.details().name(), details.layer(), details.overrides(), details.properties()));
    }

    private Marker changedMarker(Member<Marker> member, Change change) {
        Marker twin = member.item;
        if (twin.id().equals(member.leader.id())) {
            return change.marker().apply(twin);
        }
        Marker seen = member.mirror.inverse().marker(twin);
        Marker next = change.marker().apply(seen);
        int teamBefore = Markers.team(member.leader);
        int teamAfter = Markers.team(change.marker().apply(member.leader));
        if (teamAfter != Markers.NO_TEAM && teamAfter != teamBefore) {
            boolean wereSpawns = teamBefore != Markers.NO_TEAM && Markers.team(twin) != Markers.NO_TEAM;
            next = Markers.withTeam(
                    next, teamAfter + (wereSpawns ? Markers.team(twin) - teamBefore : mirrors.indexOf(member.mirror)));
        } else if (teamAfter != Markers.NO_TEAM
                && Markers.team(next) != Markers.team(twin)
                && Markers.team(twin) != Markers.NO_TEAM) {
            next = Markers.withTeam(next, Markers.team(twin));
        }
        next = Markers.relabelled(next, twin.id(), twin.name(), next.layer(), next.properties());
        return next.equals(seen) ? twin : member.mirror.marker(next);
    }
}
