package dev.brume.runtime.cull;

import dev.brume.formats.Limits;
import dev.brume.formats.prop.Props;
import java.util.Arrays;

/** Hands out handles, and holds the model and transform of each. */
final class Placements {
    final PagedFloats transforms;

    private final int bakedCount;
    private int[] models;
    private int handleCount;
    private int[] freed = new int[16];
    private int freedCount;

    Placements() {
        transforms = new PagedFloats(Props.TRANSFORM_FLOATS, new float[0]);
        bakedCount = 0;
        models = new int[16];
    }

    Placements(Props props) {
        transforms = new PagedFloats(Props.TRANSFORM_FLOATS, props.transforms());
        bakedCount = props.count();
        handleCount = bakedCount;
        models = new int[bakedCount + bakedCount / 16 + 16];
        for (int prop = 0; prop < bakedCount; prop++) {
            models[prop] = props.model(prop);
        }
    }

    int model(int handle) {
        return models[handle];
    }

    int acquire(int model) {
        int handle = freedCount > 0 ? freed[--freedCount] : handleCount++;
        if (handle == models.length) {
            models = Arrays.copyOf(models, handle + handle / 2);
        }
        models[handle] = model;
        return handle;
    }

    /** Lets a later prop have the handle, unless it is a baked prop's number, which must never mean another prop. */
    void release(int handle) {
        if (handle >= bakedCount) {
            if (freedCount == freed.length) {
                freed = Arrays.copyOf(freed, 2 * freedCount);
            }
            freed[freedCount++] = handle;
        }
    }

    static void checkTransform(float[] transforms, int offset) {
        checkRoom("a transform", transforms, offset, Props.TRANSFORM_FLOATS);
        for (int i = 0; i < Props.TRANSFORM_FLOATS; i++) {
            if (!Float.isFinite(transforms[offset + i])) {
                Limits.checkFinite("number " + i + " of the transform", transforms[offset + i]);
            }
        }
    }

    static void checkRoom(String what, float[] array, int offset, int floats) {
        if (offset < 0 || offset > array.length - floats) {
            throw new IllegalArgumentException(
                    what + " takes " + floats + " floats, which an array of " + array.length + " lacks at " + offset);
        }
    }
}
