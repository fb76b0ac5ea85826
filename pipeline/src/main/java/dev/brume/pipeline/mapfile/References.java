package dev.brume.pipeline.mapfile;

import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The rules that tie a map's parts together, which both loading and saving apply: ids are unique, and whatever is
 * referred to exists. Tilesets, layers and models are added first. A breach is an {@link IllegalArgumentException}.
 */
final class References {
    private final Set<String> ids = new HashSet<>();
    private final Set<String> models = new HashSet<>();
    private final Map<String, Layer.Kind> layers = new HashMap<>();
    private final List<Tileset> tilesets = new ArrayList<>();

    // Neighbouring tiles nearly always share a tileset, so the numbers of the last one are remembered.
    private int firstKnownTile;
    private int lastKnownTile;

    Tileset add(Tileset tileset) {
        claim("tileset", tileset.id());
        for (Tileset other : tilesets) {
            int first = Math.max(tileset.firstTile(), other.firstTile());
            if (first < Math.min(tileset.firstTile() + tileset.tileCount(), other.firstTile() + other.tileCount())) {
                throw new IllegalArgumentException(
                        "tilesets \"" + other.id() + "\" and \"" + tileset.id() + "\" both have tile " + first);
            }
        }
        tileset.tiles().forEach((index, tile) -> {
            checkIndex(tileset, index);
            tile.animation().forEach(frame -> checkIndex(tileset, frame.tile()));
        });
        tileset.wangSets().forEach(set -> set.tiles().keySet().forEach(index -> checkIndex(tileset, index)));
        tilesets.add(tileset);
        return tileset;
    }

    /** Adds one layer, without those in it. */
    void add(Layer layer) {
        claim("layer", layer.id());
        layers.put(layer.id(), layer.kind());
    }

    MapModel add(MapModel model) {
        claim("model", model.id());
        models.add(model.id());
        return model;
    }

    Marker add(Marker marker) {
        claim("marker", marker.id());
        checkTile(marker.tile());
        if (!isObjectLayerOrNone(marker.layer())) {
            throw noObjectLayer("marker \"" + marker.id() + "\"", marker.layer());
        }
        return marker;
    }

    void check(Prop prop) {
        if (!models.contains(prop.model())) {
            throw new IllegalArgumentException("prop " + Ids.toText(prop.id()) + " uses model \"" + prop.model()
                    + "\", which the map does not have");
        }
        if (!isObjectLayerOrNone(prop.details().layer())) {
            throw noObjectLayer("prop " + Ids.toText(prop.id()), prop.details().layer());
        }
    }

    void checkTile(int tile) {
        int number = TileRef.number(tile);
        if (number == 0 || (number >= firstKnownTile && number <= lastKnownTile)) {
            return;
        }
        Tileset tileset = Tileset.holding(tilesets, tile);
        if (tileset == null) {
            throw new IllegalArgumentException("no tileset has tile " + number);
        }
        firstKnownTile = tileset.firstTile();
        lastKnownTile = firstKnownTile + tileset.tileCount() - 1;
    }

    boolean isTileLayer(String id) {
        return layers.get(id) == Layer.Kind.TILES;
    }

    /** Sorts the ids of props, and returns one that is there twice. */
    static OptionalLong findRepeated(long[] ids) {
        Arrays.sort(ids);
        for (int i = 1; i < ids.length; i++) {
            if (ids[i] == ids[i - 1]) {
                return OptionalLong.of(ids[i]);
            }
        }
        return OptionalLong.empty();
    }

    private void claim(String kind, String id) {
        if (id.isEmpty()) {
            throw new IllegalArgumentException("a " + kind + " has an empty id");
        }
        if (!ids.add(kind + " " + id)) {
            throw new IllegalArgumentException("two " + kind + "s have the id \"" + id + "\"");
        }
    }

    private boolean isObjectLayerOrNone(String id) {
        return id.isEmpty() || layers.get(id) == Layer.Kind.OBJECTS;
    }

    private static IllegalArgumentException noObjectLayer(String owner, String layer) {
        return new IllegalArgumentException(
                owner + " is on \"" + layer + "\", which is not one of the map's object layers");
    }

    private static void checkIndex(Tileset tileset, int index) {
        if (index < 0 || index >= tileset.tileCount()) {
            throw new IllegalArgumentException("tileset \"" + tileset.id() + "\" refers to its tile " + index
                    + ", but has only " + tileset.tileCount());
        }
    }
}
