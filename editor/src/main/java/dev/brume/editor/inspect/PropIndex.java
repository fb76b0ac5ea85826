package dev.brume.editor.inspect;

import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Those of a map's props that pass a test, numbered within each model. It follows edits by difference, and a prop keeps
 * its number when it moves. It may be made on any thread and then handed to another.
 */
public final class PropIndex {
    /** A model's props are spread over this many sorted lists, so that an insertion shifts few of them. */
    private static final int SHARDS = 256;

    private static final Comparator<Prop> BY_ID = Comparator.comparingLong(Prop::id);

    private final Map<String, Shelf> shelves = new HashMap<>();
    private final Predicate<Prop> test;
    private PropSet followed;

    private static final class Shelf {
        final Map<Integer, List<Prop>> shards = new TreeMap<>();
        int count;

        List<Prop> shardOf(Prop prop) {
            return shards.computeIfAbsent(shardNumber(prop), unused -> new ArrayList<>());
        }
    }

    /** Indexes every prop, which takes a while on a large map. */
    public PropIndex(PropSet props, Predicate<Prop> test) {
        this.test = test;
        followed = props;
        props.forEach(prop -> {
            if (test.test(prop)) {
                shelf(prop.model()).shardOf(prop).add(prop);
                shelf(prop.model()).count++;
            }
        });
        shelves.values().forEach(shelf -> shelf.shards.values().forEach(shard -> shard.sort(BY_ID)));
    }

    /** Returns the props that it is up to date with. */
    public PropSet props() {
        return followed;
    }

    /** Catches up with a set that {@link PropSet#hasBucketsOf has the buckets of} the last. */
    public void follow(PropSet props) {
        props.forEachChange(followed, this::remove, this::add);
        followed = props;
    }

    public int count(String model) {
        return shelf(model).count;
    }

    /** Returns a model's prop by its number. */
    public Prop get(String model, int number) {
        int rest = Objects.checkIndex(number, count(model));
        for (List<Prop> shard : shelf(model).shards.values()) {
            if (rest < shard.size()) {
                return shard.get(rest);
            }
            rest -= shard.size();
        }
        throw new IllegalStateException("the count of " + model + " is too high");
    }

    /** Returns a prop's number within its model, or -1 if it is not listed. */
    public int numberOf(Prop prop) {
        Shelf shelf = shelf(prop.model());
        int within = Collections.binarySearch(shelf.shardOf(prop), prop, BY_ID);
        int before = shelf.shards.entrySet().stream()
                .filter(shard -> shard.getKey() < shardNumber(prop))
                .mapToInt(shard -> shard.getValue().size())
                .sum();
        return within < 0 ? -1 : before + within;
    }

    /** Returns all of a model's props, by number. */
    public List<Prop> all(String model) {
        return shelf(model).shards.values().stream().flatMap(List::stream).toList();
    }

    private void add(Prop prop) {
        if (test.test(prop)) {
            List<Prop> shard = shelf(prop.model()).shardOf(prop);
            shard.add(-1 - Collections.binarySearch(shard, prop, BY_ID), prop);
            shelf(prop.model()).count++;
        }
    }

    private void remove(Prop prop) {
        if (test.test(prop)) {
            List<Prop> shard = shelf(prop.model()).shardOf(prop);
            shard.remove(Collections.binarySearch(shard, prop, BY_ID));
            shelf(prop.model()).count--;
        }
    }

    private Shelf shelf(String model) {
        return shelves.computeIfAbsent(model, unused -> new Shelf());
    }

    private static int shardNumber(Prop prop) {
        return Math.floorMod(prop.id(), SHARDS);
    }
}
