package dev.brume.runtime.cull;

import java.util.Arrays;
import java.util.Objects;

/** The props whose boxes a ray meets, nearest first. */
public final class RayHits extends PropList {
    /** A distance's bits above a handle: floats that are not negative order as their bits do. */
    private long[] keys = new long[0];

    /** Creates an empty result. */
    public RayHits() {}

    /** Returns the distance at which the ray enters a hit's box, rounded down; 0 if it starts inside. */
    public double distance(int index) {
        return Float.intBitsToFloat((int) (keys[Objects.checkIndex(index, count)] >>> 32));
    }

    void sort(Ray ray, PropIndex index, float[] scratchBox) {
        if (keys.length < count) {
            keys = new long[handles.length];
        }
        for (int i = 0; i < count; i++) {
            index.box(handles[i], scratchBox, 0);
            double distance = ray.entry(scratchBox, 0);
            float rounded = (float) distance > distance ? Math.nextDown((float) distance) : (float) distance;
            keys[i] = (long) Float.floatToRawIntBits(rounded) << 32 | handles[i];
        }
        Arrays.sort(keys, 0, count);
        for (int i = 0; i < count; i++) {
            handles[i] = (int) keys[i];
        }
    }
}
