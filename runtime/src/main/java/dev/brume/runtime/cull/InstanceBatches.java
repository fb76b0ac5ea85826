package dev.brume.runtime.cull;

import dev.brume.formats.prop.Props;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;

/**
 * Props grouped for instanced drawing: one batch for each model, in order of model, with the transforms packed in one
 * buffer. A model's mirrored props are a second batch, since their triangles wind the other way. Reuse one: it
 * allocates only when it meets more props or models than ever before.
 */
public final class InstanceBatches {
    private static final int FLOATS = Props.TRANSFORM_FLOATS;

    /** Where the next instance of each key goes. A key is twice the model, plus one if mirrored. */
    private int[] cursors = new int[0];

    private int[] batchKeys = new int[0];
    private int[] batchStarts = new int[1];
    private int[] propKeys = new int[0];
    private int[] handles = new int[0];
    private FloatBuffer transforms = allocate(0);
    private int count;

    /** Creates an empty set of batches. */
    public InstanceBatches() {}

    /**
     * Replaces the batches with those of a list.
     *
     * @throws IllegalArgumentException if one of its props has been removed since
     */
    public void group(Culler culler, PropList props) {
        int keys = 2 * culler.modelCount();
        count = 0;
        makeRoom(keys, props.count);
        PagedFloats source = culler.placements.transforms;
        Arrays.fill(cursors, 0);
        for (int i = 0; i < props.count; i++) {
            int handle = props.handles[i];
            int key = 2 * culler.model(handle);
            propKeys[i] = ModelShape.isMirrored(source.array(handle), source.offset(handle)) ? key + 1 : key;
            cursors[propKeys[i]]++;
        }
        for (int key = 0; key < keys; key++) {
            if (cursors[key] > 0) {
                batchKeys[count] = key;
                batchStarts[count + 1] = batchStarts[count] + cursors[key];
                cursors[key] = batchStarts[count++];
            }
        }
        transforms.clear();
        for (int i = 0; i < props.count; i++) {
            int handle = props.handles[i];
            int instance = cursors[propKeys[i]]++;
            handles[instance] = handle;
            transforms.put(instance * FLOATS, source.array(handle), source.offset(handle), FLOATS);
        }
    }

    /** Returns the number of batches, none of which is empty. */
    public int count() {
        return count;
    }

    /** Returns the number of instances in all the batches. */
    public int instanceCount() {
        return batchStarts[count];
    }

    /** Returns the model to draw a batch with. */
    public int model(int batch) {
        return batchKeys[Objects.checkIndex(batch, count)] >> 1;
    }

    /** Returns whether a batch's transforms mirror the model, so that its front faces are the clockwise ones. */
    public boolean isMirrored(int batch) {
        return (batchKeys[Objects.checkIndex(batch, count)] & 1) != 0;
    }

    /** Returns the index of a batch's first instance. */
    public int first(int batch) {
        return batchStarts[Objects.checkIndex(batch, count)];
    }

    /** Returns the number of instances in a batch. */
    public int size(int batch) {
        return batchStarts[Objects.checkIndex(batch, count) + 1] - batchStarts[batch];
    }

    /** Returns the handle of an instance, to look up a game's own data for it. */
    public int handle(int instance) {
        return handles[Objects.checkIndex(instance, instanceCount())];
    }

    /**
     * Returns a direct buffer whose position and limit enclose every instance's transform, as three {@code vec4} rows.
     * Each call moves and returns the same buffer, which is good until the next {@link #group}.
     */
    public FloatBuffer transforms() {
        return transforms.limit(instanceCount() * FLOATS).position(0);
    }

    /** As {@link #transforms()}, enclosing only one batch. */
    public FloatBuffer transforms(int batch) {
        return transforms.limit((first(batch) + size(batch)) * FLOATS).position(first(batch) * FLOATS);
    }

    private void makeRoom(int keys, int instances) {
        if (cursors.length < keys) {
            cursors = new int[keys];
            batchKeys = new int[keys];
            batchStarts = new int[keys + 1];
        }
        if (handles.length < instances) {
            handles = new int[instances + instances / 2];
            propKeys = new int[handles.length];
            transforms = allocate(handles.length);
        }
    }

    private static FloatBuffer allocate(int instances) {
        return ByteBuffer.allocateDirect(instances * FLOATS * Float.BYTES)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }
}
