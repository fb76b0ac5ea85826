package dev.brume.formats.prop;

import dev.brume.formats.Limits;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.volume.Vec3;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A level's props in flat arrays, in the order of its culling tree. A prop's number is its place in that order: it
 * holds for one bake, while its {@link #id} holds across bakes. The arrays are shared, not copied: do not change them.
 */
public final class Props {
    /** Floats in a transform: the three rows of a 3x4 matrix from model space to the world, translation last. */
    public static final int TRANSFORM_FLOATS = 12;

    private final long[] ids;
    private final int[] models;
    private final float[] transforms;
    private final Map<Integer, Label> labels;
    private final Map<Integer, Footprint> switchables;

    /** The name, which may be empty, and the properties that a designer gave a prop. */
    public record Label(String name, PropertySet properties) {
        /** No name and no properties. */
        public static final Label NONE = new Label("", PropertySet.EMPTY);
    }

    /** Wraps the arrays. The maps are keyed by prop number and hold only the props that have an entry. */
    public Props(
            long[] ids,
            int[] models,
            float[] transforms,
            Map<Integer, Label> labels,
            Map<Integer, Footprint> switchables) {
        Limits.checkRange("the number of props", ids.length, 0, Limits.MAX_PROPS);
        if (models.length != ids.length || transforms.length != ids.length * TRANSFORM_FLOATS) {
            throw new IllegalArgumentException(ids.length + " props cannot have " + models.length + " models and "
                    + transforms.length + " transform values");
        }
        labels.keySet().forEach(prop -> Limits.checkRange("a labelled prop", prop, 0, ids.length - 1));
        switchables.keySet().forEach(prop -> Limits.checkRange("a switchable prop", prop, 0, ids.length - 1));
        this.ids = ids;
        this.models = models;
        this.transforms = transforms;
        this.labels = Collections.unmodifiableMap(new TreeMap<>(labels));
        this.switchables = Collections.unmodifiableMap(new TreeMap<>(switchables));
    }

    /** Returns the number of props. */
    public int count() {
        return ids.length;
    }

    /** Returns the id that a prop has in its map. A doorway's frame and its door are two props with one id. */
    public long id(int prop) {
        return ids[prop];
    }

    /** Returns a prop's place in the manifest's list of models. */
    public int model(int prop) {
        return models[prop];
    }

    /** Returns every prop's transform, {@link #TRANSFORM_FLOATS} floats each. */
    public float[] transforms() {
        return transforms;
    }

    /** Returns where a prop's origin is in the world. */
    public Vec3 position(int prop) {
        int at = check(prop) * TRANSFORM_FLOATS;
        return new Vec3(transforms[at + 3], transforms[at + 7], transforms[at + 11]);
    }

    /** Returns a prop's name and properties, or {@link Label#NONE}. */
    public Label label(int prop) {
        return labels.getOrDefault(check(prop), Label.NONE);
    }

    /** Returns, in order of prop number, the props that have a name or properties. */
    public Map<Integer, Label> labels() {
        return labels;
    }

    /** Returns, in order of prop number, the footprints of the props that a game can switch off. */
    public Map<Integer, Footprint> switchables() {
        return switchables;
    }

    /**
     * Returns the number of the first prop with this name. For a doorway, that is its door.
     *
     * @throws IllegalArgumentException if there is none
     */
    public int named(String name) {
        for (Map.Entry<Integer, Label> entry : labels.entrySet()) {
            if (entry.getValue().name().equals(name)) {
                return entry.getKey();
            }
        }
        throw new IllegalArgumentException("no prop is named \"" + name + "\"");
    }

    /**
     * Returns the number of the prop with an {@link #id}, by looking at every prop. For a doorway, that is its door.
     *
     * @throws IllegalArgumentException if there is none
     */
    public int withId(long id) {
        int found = -1;
        for (int prop = 0; prop < ids.length; prop++) {
            if (ids[prop] == id && (found < 0 || switchables.containsKey(prop))) {
                found = prop;
            }
        }
        if (found < 0) {
            throw new IllegalArgumentException("no prop has the id " + Long.toHexString(id));
        }
        return found;
    }

    private int check(int prop) {
        return Limits.checkRange("the prop", prop, 0, ids.length - 1);
    }
}
