package dev.brume.pipeline.bake;

import static dev.brume.formats.prop.Props.TRANSFORM_FLOATS;
import static dev.brume.pipeline.bake.BakedProp.BOX_FLOATS;

import dev.brume.formats.Limits;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.prop.Props;
import dev.brume.formats.volume.CullTree;
import dev.brume.pipeline.map.Prop;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Gathers baked props in flat arrays, and then puts them in the order of their culling tree. */
final class PropTable {
    private Prop[] sources;
    private int[] models;
    private boolean[] labelled;
    private Footprint[] switchables;
    private float[] transforms;
    private float[] boxes;
    private int count;

    /**
     * Props in tree order.
     *
     * @param sources by prop number, the map's prop that it came from
     */
    record Sorted(Props props, CullTree tree, List<Prop> sources) {}

    PropTable(int expected) {
        sources = new Prop[expected];
        models = new int[expected];
        labelled = new boolean[expected];
        switchables = new Footprint[expected];
        transforms = new float[expected * TRANSFORM_FLOATS];
        boxes = new float[expected * BOX_FLOATS];
    }

    void add(BakedProp prop) {
        Limits.checkRange("the number of props, doors included,", count + 1L, 0, Limits.MAX_PROPS);
        if (count == sources.length) {
            grow(count + count / 4 + 1);
        }
        sources[count] = prop.source();
        models[count] = prop.model();
        labelled[count] = prop.labelled();
        if (prop.switchable()) {
            switchables[count] = prop.footprint();
        }
        System.arraycopy(prop.transform(), 0, transforms, count * TRANSFORM_FLOATS, TRANSFORM_FLOATS);
        System.arraycopy(prop.box(), 0, boxes, count * BOX_FLOATS, BOX_FLOATS);
        count++;
    }

    /** Builds the tree, and passes each switchable footprint through {@code overruled}. */
    Sorted sort(UnaryOperator<Footprint> overruled) {
        var built = CullTree.build(count == sources.length ? boxes : Arrays.copyOf(boxes, count * BOX_FLOATS));
        int[] order = built.order();
        Prop[] sortedSources = new Prop[count];
        long[] ids = new long[count];
        int[] sortedModels = new int[count];
        float[] sortedTransforms = new float[count * TRANSFORM_FLOATS];
        Map<Integer, Props.Label> labels = new TreeMap<>();
        Map<Integer, Footprint> footprints = new TreeMap<>();
        for (int number = 0; number < count; number++) {
            int from = order[number];
            sortedSources[number] = sources[from];
            ids[number] = sources[from].id();
            sortedModels[number] = models[from];
            System.arraycopy(
                    transforms, from * TRANSFORM_FLOATS, sortedTransforms, number * TRANSFORM_FLOATS, TRANSFORM_FLOATS);
            Prop.Details details = sources[from].details();
            if (labelled[from]
                    && !(details.name().isEmpty() && details.properties().isEmpty())) {
                labels.put(number, new Props.Label(details.name(), details.properties()));
            }
            if (switchables[from] != null) {
                footprints.put(number, overruled.apply(switchables[from]));
            }
        }
        return new Sorted(
                new Props(ids, sortedModels, sortedTransforms, labels, footprints),
                built.tree(),
                Arrays.asList(sortedSources));
    }

    private void grow(int capacity) {
        sources = Arrays.copyOf(sources, capacity);
        models = Arrays.copyOf(models, capacity);
        labelled = Arrays.copyOf(labelled, capacity);
        switchables = Arrays.copyOf(switchables, capacity);
        transforms = Arrays.copyOf(transforms, capacity * TRANSFORM_FLOATS);
        boxes = Arrays.copyOf(boxes, capacity * BOX_FLOATS);
    }
}
