package dev.brume.editor.layer;

import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds, changes and moves layers by id. An edit that changes nothing, or names a layer that is gone, returns the very
 * same map. "Above" is later in drawing order.
 */
public final class LayerTree {
    private LayerTree() {}

    /** Where a layer goes, seen from another. */
    public enum Side {
        ABOVE,
        BELOW,
        /** At the top of a group. */
        INSIDE
    }

    /** A place in the tree, beside or in the layer with this id. */
    public record Place(String id, Side side) {}

    /** Returns every layer in drawing order, each group before what it holds. */
    public static Stream<Layer> all(List<Layer> tree) {
        return tree.stream().flatMap(layer -> Stream.concat(Stream.of(layer), all(layer.children())));
    }

    /** Returns the layer with an id, or null if the map has none. */
    public static @Nullable Layer find(MapSnapshot map, String id) {
        return all(map.layers())
                .filter(layer -> layer.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    /** Returns a map with one layer replaced by what {@code change} makes of it, which must keep its id and kind. */
    public static MapSnapshot change(MapSnapshot map, String id, UnaryOperator<Layer> change) {
        return withTree(map, replace(map.layers(), id, layer -> List.of(change.apply(layer))));
    }

    /** Returns a map with a new layer at a place, or on top of all if that is null. */
    public static MapSnapshot add(MapSnapshot map, Layer layer, @Nullable Place place) {
        return map.withLayers(place == null ? plus(map.layers(), layer) : insert(map.layers(), layer, place));
    }

    /** Returns whether a layer can go to a place: only groups hold layers, and none holds itself. */
    public static boolean canMove(MapSnapshot map, String id, Place place) {
        Layer layer = find(map, id);
        Layer other = find(map, place.id());
        return layer != null
                && other != null
                && (place.side() != Side.INSIDE || other.kind() == Layer.Kind.GROUP)
                && all(List.of(layer)).noneMatch(inner -> inner.id().equals(place.id()));
    }

    /** Returns a map with a layer moved to a place, if it can go there. */
    public static MapSnapshot move(MapSnapshot map, String id, Place place) {
        Layer layer = find(map, id);
        return layer == null || !canMove(map, id, place)
                ? map
                : withTree(map, insert(without(map.layers(), id), layer, place));
    }

    /**
     * Returns the place one step up or down from a layer, or null at the end. Steps lead into groups and out of them, so
     * they reach every place.
     */
    public static @Nullable Place step(MapSnapshot map, String id, boolean up) {
        Layer parent = all(map.layers())
                .filter(group -> indexIn(group.children(), id) >= 0)
                .findFirst()
                .orElse(null);
        List<Layer> siblings = parent == null ? map.layers() : parent.children();
        int index = indexIn(siblings, id);
        int next = index + (up ? 1 : -1);
        Side onward = up ? Side.ABOVE : Side.BELOW;
        if (index < 0 || next < 0 || next == siblings.size()) {
            return parent == null ? null : new Place(parent.id(), onward);
        }
        Layer neighbour = siblings.get(next);
        if (neighbour.kind() != Layer.Kind.GROUP) {
            return new Place(neighbour.id(), onward);
        }
        return up && !neighbour.children().isEmpty()
                ? new Place(neighbour.children().get(0).id(), Side.BELOW)
                : new Place(neighbour.id(), Side.INSIDE);
    }

    static List<Layer> without(List<Layer> tree, String id) {
        return replace(tree, id, layer -> List.of());
    }

    private static List<Layer> insert(List<Layer> tree, Layer layer, Place place) {
        return replace(tree, place.id(), other -> switch (place.side()) {
            case ABOVE -> List.of(other, layer);
            case BELOW -> List.of(layer, other);
            case INSIDE -> List.of(Layers.withChildren(other, plus(other.children(), layer)));
        });
    }

    private static List<Layer> replace(List<Layer> tree, String id, Function<Layer, List<Layer>> replacement) {
        List<Layer> changed = new ArrayList<>();
        for (Layer layer : tree) {
            if (layer.id().equals(id)) {
                changed.addAll(replacement.apply(layer));
            } else {
                List<Layer> children = replace(layer.children(), id, replacement);
                changed.add(children.equals(layer.children()) ? layer : Layers.withChildren(layer, children));
            }
        }
        return changed;
    }

    private static MapSnapshot withTree(MapSnapshot map, List<Layer> tree) {
        return tree.equals(map.layers()) ? map : map.withLayers(tree);
    }

    private static List<Layer> plus(List<Layer> layers, Layer top) {
        return Stream.concat(layers.stream(), Stream.of(top)).toList();
    }

    private static int indexIn(List<Layer> layers, String id) {
        return layers.stream().map(Layer::id).toList().indexOf(id);
    }
}
